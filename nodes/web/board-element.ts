import { html, LitElement, nothing, unsafeCSS, type CSSResultGroup, type TemplateResult } from 'lit';
import type { BoardWithMagnet, MagnetMove } from '../board/magnet.js';
import type { BoardSnapshot, Touch } from '../board/view.js';
import { partsOfKind, type Part } from '../flow/parts.js';
import { DEFAULT_MODEL, PINOUTS } from '../flow/pinouts.js';
import { LED_PIN } from '../flow/pins.js';
import { renderButton } from '../parts/button/element.js';
import { renderLed } from '../parts/led/element.js';
import { access } from './access.js';
import baseStyles from './base.css';
import styles from './board.css';
import { OFFLINE } from './connection.js';
import { Hands } from './hands.js';
import { Keyboard } from './keyboard.js';
import { contactOfKey, keysOf, renderKeypad } from './keypad.js';
import { renderLcd } from './lcd.js';
import { loginLink } from './login-link.js';
import { PART_STYLES, renderParts } from './part-elements.js';
import { renderArduino, type BoardAtHand } from './parts.js';
import { Sound } from './sound.js';
import { Watcher } from './watcher.js';
import './wokwi.js';

/** For this long a pot or magnet is shown where the hand put it, and not by the board's late echo. */
export const ECHO_MS = 500;

function howToWake(parts: Part[]): string {
  if (parts.some((part) => 'dots' in part && part.dots)) return 'Set the magnet on a dot to wake it.';
  if (keysOf(parts)) return 'Press a key to wake it.';
  return `Press a button to wake it${partsOfKind(parts, 'pot').length > 0 ? '; the knob will not' : ''}.`;
}

function describe(snapshot: BoardSnapshot): string {
  const { state, problem, isEmulated, isAlone, parts, view, model = DEFAULT_MODEL } = snapshot;
  if (state === 'down') return `No board: ${problem}`;
  if (state === 'connecting') return 'Connecting to the board…';
  if (snapshot.isPaused) return 'Paused in the editor. A press waits until the game goes on.';
  if (view?.isLagging)
    return 'This computer cannot keep the emulated board up to speed. Presses made in time still count.';
  if (state === 'asleep') return `Asleep. ${howToWake(parts)}`;
  if (isAlone && !isEmulated) return 'Real board, playing its compiled sketch alone. This page mirrors it.';
  if (isAlone) return `Emulated ${PINOUTS[model].name}, playing the compiled sketch alone`;
  return isEmulated
    ? `Emulated ${PINOUTS[model].name}, running the real firmware`
    : 'Real board. Play on it; this page mirrors it.';
}

/**
 * `<arcade-board name="gmb">`: a board with the parts that its flow implies. Its content is shown beside it.
 * With the attribute `compact` the picture of the Arduino is left out.
 */
export class BoardElement extends LitElement {
  static override styles: CSSResultGroup = [unsafeCSS(baseStyles), unsafeCSS(styles), unsafeCSS(PART_STYLES)];

  protected readonly hands = new Hands((contact, down) => this.touch({ type: 'press', contact, down }));
  protected readonly keyboard = new Keyboard(this);
  private readonly board = new Watcher<BoardWithMagnet, Touch | MagnetMove>(
    this,
    'board',
    () => this.getAttribute('name') ?? '',
  );
  private readonly sound = new Sound();
  private listening?: AbortController;
  private lastTurn?: { place: string; value: number; atMs: number };

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.listening = new AbortController());
    window.addEventListener('keydown', (event) => this.keyboard.isForGame(event) && this.onKeyDown(event), {
      signal,
    });
    window.addEventListener('keyup', ({ code }) => this.hands.release(code), { signal });
    window.addEventListener('blur', () => this.hands.releaseAll(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
    this.sound.stop();
  }

  override render(): TemplateResult {
    const { view, state, isEmulated, isPaused, flowError, sketchNotice } = this.snapshot;
    const { isOffline } = this.board;
    const toggleMute = (): void => {
      this.sound.toggleMute();
      this.requestUpdate();
    };
    this.sound.follow(isOffline || isPaused ? undefined : view?.sound);

    return html`<main class=${isOffline ? 'down' : isPaused ? 'paused' : state}>
      <p class="status" role="status">
        ${isOffline ? OFFLINE : describe(this.snapshot)}
        ${isEmulated && !isOffline && !access.mayPlay ? loginLink('Log in to play') : nothing}
        ${view?.sound && html`<button class="action mute" aria-pressed=${this.sound.isMuted} @click=${toggleMute}>Mute</button>`}
      </p>
      <section class="game">
        ${[...(view?.shorts ?? []), ...[flowError, sketchNotice].filter(Boolean)].map((text) => html`<p class="problem" role="alert">${text}</p>`)}
        ${this.renderGame()}
      </section>
      <aside>${this.renderAside()}</aside>
    </main>`;
  }

  protected get snapshot(): BoardWithMagnet {
    return this.board.state ?? { state: 'connecting', isEmulated: false, parts: [] };
  }

  protected get isPlayable(): boolean {
    return this.snapshot.isEmulated && this.board.mayPlay;
  }

  protected readonly isDown = (contact: number): boolean =>
    this.hands.holds(contact) || (this.snapshot.view?.closed.includes(contact) ?? false);

  protected renderLcd(): unknown {
    return partsOfKind(this.snapshot.parts, 'lcd').map((lcd) => renderLcd(lcd, this.snapshot.view?.glass));
  }

  protected renderGame(): unknown {
    const { parts, view } = this.snapshot;
    const leds = partsOfKind(parts, 'led');
    const bits = leds.filter(({ worth }) => worth).sort((a, b) => (b.worth ?? 0) - (a.worth ?? 0));
    const buttons = partsOfKind(parts, 'button').sort((a, b) => (a.number ?? 99) - (b.number ?? 99));
    const keys = keysOf(parts);
    const hands = this.isPlayable ? this.hands : undefined;
    return html`${this.renderLcd()}
      ${keys && renderKeypad(keys, this.isDown, () => this.keyboard.turnToGame(), hands)}
      <div class="breadboard">
        <div class="play">
          <div class="row">${bits.map((led) => renderLed(led, view))}</div>
          <div class="row">
            ${buttons.map((button) => renderButton(button, this.isDown(button.pin), hands))}
          </div>
        </div>
        <div class="extras">${renderParts(parts, this.atHand)}</div>
      </div>`;
  }

  protected renderAside(): unknown {
    const { state, view, parts, model = DEFAULT_MODEL } = this.snapshot;
    // A keypad's game fills the side with its own notes.
    if (keysOf(parts) || this.hasAttribute('compact')) return html`<slot></slot>`;
    const isPowered = state === 'ready' || state === 'asleep';
    return html`<slot></slot>${renderArduino(model, isPowered, (view?.brightness[LED_PIN] ?? 0) > 0)}`;
  }

  /** Buttons go by the key's place, so that the digits need no Shift on any layout. */
  protected onKeyDown(event: KeyboardEvent): void {
    const { parts } = this.snapshot;
    const digit = Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]);
    const button = partsOfKind(parts, 'button').find(({ number }) => number === digit);
    const contact = contactOfKey(keysOf(parts), event.key) ?? button?.pin;
    if (contact === undefined || !this.isPlayable) return;
    event.preventDefault();
    this.keyboard.turnToGame();
    this.hands.press(event.code, contact);
  }

  protected touch(touch: Touch | MagnetMove): void {
    this.board.send(touch);
    this.requestUpdate();
  }

  private get atHand(): BoardAtHand {
    const { lastTurn } = this;
    const touch = (touch: Touch): void => {
      if (touch.type !== 'press') {
        const place = touch.type === 'set' ? touch.place : String(touch.pin);
        this.lastTurn = { place, value: touch.value, atMs: performance.now() };
      }
      this.touch(touch);
    };
    return {
      view: this.snapshot.view,
      touch: this.isPlayable ? touch : undefined,
      inHand: (place) =>
        lastTurn?.place === place && performance.now() - lastTurn.atMs < ECHO_MS ? lastTurn.value : undefined,
    };
  }
}
