import { html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { partsOfKind, type PotPart } from '../wiring/parts.js';
import type { BoardSnapshot, Touch } from '../wiring/view.js';
import baseStyles from './base.css';
import styles from './board.css';
import { loginUrl, OFFLINE } from './connection.js';
import { Hands } from './hands.js';
import { renderLcd } from './lcd.js';
import { renderButton, renderLed, renderPot } from './parts.js';
import { Watcher } from './watcher.js';
import './wokwi.js';

const BUILT_IN_LED = 13;
/** For this long after a turn the pot shows the hand's value, and not the board's late echo. */
const ECHO_MS = 500;

function describe({ state, problem, isEmulated }: BoardSnapshot): string {
  if (state === 'down') return `No board: ${problem}`;
  if (state === 'connecting') return 'Connecting to the board…';
  if (state === 'asleep') return 'Asleep. Press any button to wake the board.';
  return isEmulated
    ? 'Emulated UNO, running the real firmware'
    : 'Real board. Play on it; this page mirrors it.';
}

/** `<arcade-board name="gmb">`: a board with the parts that its flow implies. Its content is shown beside it. */
export class BoardElement extends LitElement {
  static override styles = [unsafeCSS(baseStyles), unsafeCSS(styles)];

  private readonly board = new Watcher<BoardSnapshot, Touch>(
    this,
    'board',
    () => this.getAttribute('name') ?? '',
  );
  private listening?: AbortController;
  private lastTurn?: { pin: number; value: number; atMs: number };
  private readonly hands = new Hands((pin, down) => this.touch({ type: 'press', pin, down }));

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.listening = new AbortController());
    window.addEventListener('keydown', (event) => this.onKeyDown(event), { signal });
    window.addEventListener('keyup', ({ code }) => this.hands.release(code), { signal });
    window.addEventListener('blur', () => this.hands.releaseAll(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  override render(): TemplateResult {
    const { parts, view, state } = this.snapshot;
    const [lcd] = partsOfKind(parts, 'lcd');
    const leds = partsOfKind(parts, 'led');
    const bits = leds.filter(({ worth }) => worth).sort((a, b) => (b.worth ?? 0) - (a.worth ?? 0));
    const buttons = partsOfKind(parts, 'button').sort((a, b) => (a.number ?? 99) - (b.number ?? 99));
    const hands = this.isPlayable ? this.hands : undefined;
    const isLocked = this.snapshot.isEmulated && !this.board.isOffline && !this.isPlayable;
    const status = this.board.isOffline ? OFFLINE : describe(this.snapshot);

    return html`<main class=${this.board.isOffline ? 'down' : state}>
      <p class="status" role="status">
        ${status} ${isLocked ? html`<a href=${loginUrl()}>Log in to play</a>` : nothing}
      </p>
      <section class="game">
        ${view?.shorts.map((short) => html`<p class="short" role="alert">${short}</p>`)}
        ${lcd ? renderLcd(lcd, view?.glass) : nothing}
        <div class="breadboard">
          <div class="play">
            <div class="row">${bits.map((led) => renderLed(led, view))}</div>
            <div class="row">
              ${buttons.map((button) =>
                renderButton(
                  button,
                  this.hands.holds(button.pin) || (view?.pressed[button.pin] ?? false),
                  hands,
                ),
              )}
            </div>
          </div>
          <div class="extras">
            ${leds.filter(({ worth }) => !worth).map((led) => renderLed(led, view))}
            ${partsOfKind(parts, 'pot').map((pot) => this.renderPot(pot))}
          </div>
        </div>
      </section>
      <aside>
        <slot></slot>
        <arcade-uno
          inert
          .ledPower=${state === 'ready' || state === 'asleep'}
          .led13=${(view?.brightness[BUILT_IN_LED] ?? 0) > 0}
        ></arcade-uno>
      </aside>
    </main>`;
  }

  private get snapshot(): BoardSnapshot {
    return this.board.state ?? { state: 'connecting', isEmulated: false, parts: [] };
  }

  private get isPlayable(): boolean {
    return this.snapshot.isEmulated && this.board.mayAct;
  }

  private renderPot(pot: PotPart): TemplateResult {
    const { pin } = pot;
    const isInHand = this.lastTurn?.pin === pin && performance.now() - this.lastTurn.atMs < ECHO_MS;
    const value = (isInHand ? this.lastTurn?.value : this.snapshot.view?.turned[pin]) ?? 0;
    const turn = (to: number): void => {
      if (Math.abs(to - value) < 4) return;
      this.lastTurn = { pin, value: to, atMs: performance.now() };
      this.touch({ type: 'turn', pin, value: to });
    };
    return renderPot(pot, value, this.isPlayable ? turn : undefined);
  }

  private touch(touch: Touch): void {
    this.board.send(touch);
    this.requestUpdate();
  }

  /** By the key's place, so that the digits need no Shift on any layout. */
  private onKeyDown(event: KeyboardEvent): void {
    const isTyping = (event.composedPath()[0] as Element).matches?.('textarea, input:not([type=range])');
    if (event.ctrlKey || event.altKey || event.metaKey || isTyping || !this.isPlayable) return;
    const digit = Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]);
    const button = partsOfKind(this.snapshot.parts, 'button').find(({ number }) => number === digit);
    if (button) this.hands.press(event.code, button.pin);
  }
}
