import { html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import type { BoardsSnapshot } from '../../../board/board-list.js';
import { bitsOf, sumOfBits, worthOfPlace } from '../../../palette/bit-split/bits.js';
import type { Standing } from '../../../scores/results.js';
import type { LeadersSnapshot } from '../../../scores/snapshots.js';
import baseStyles from '../../../web/base.css';
import {
  PERIOD_KEYS,
  PERIODS,
  renderCaption,
  renderEntries,
  renderProblem,
  RULES_CHANGED,
} from '../../../web/entries.js';
import { FitNames } from '../../../web/fit-names.js';
import { NameForm } from '../../../web/name-form.js';
import { Watcher } from '../../../web/watcher.js';
import type { LiveSnapshot } from '../snapshot.js';
import styles from './screen.css';

const SHOWN_PLACES = 5;
const CONFETTI = 36;
/** In place of the invitation, from the most hopeful state to the least. */
const NOT_READY = {
  asleep: 'The board is asleep. Press a button to wake it.',
  connecting: 'Connecting to the board…',
  down: 'The board is not connected.',
};

function explanation({ number = 0 }: LiveSnapshot): string {
  return number === 0 ? '0 is no light at all' : `${number} = ${sumOfBits(number)}`;
}

/** After a loss, each bit also says whether it was right. */
function renderBits({ scene, pattern, number = 0, width }: LiveSnapshot): TemplateResult {
  const wanted = bitsOf(number, width);
  return html`<div class="bits" style="--width: ${width}">
    ${bitsOf(pattern, width).map((bit, index) => {
      const worth = worthOfPlace(index + 1, width);
      const slip = scene === 'wrong' && bit !== wanted[index];
      return html`<div
        class="bit ${bit ? 'on' : ''} ${slip ? 'slip' : ''}"
        role="img"
        aria-label="${worth} ${bit ? 'on' : 'off'}"
      >
        <b>${bit}</b><span>${slip ? `${bit ? 'not' : 'needs'} ${worth}` : worth}</span>
      </div>`;
    })}
  </div>`;
}

function renderPraise({ isRecord, place, name }: Standing): unknown {
  const who = name ? html`, <bdi>${name}</bdi>` : nothing;
  if (!isRecord) return place ? html`<p class="praise">Place ${place} today${who}</p>` : nothing;
  const pieces = Array.from(
    { length: CONFETTI },
    (_, index) => html`<i style="--n: ${index}; --spread: ${(index * 7) % 11}"></i>`,
  );
  return html`<p class="praise record">★ New record${who}! ★</p>
    <div class="confetti">${pieces}</div>`;
}

/** `<arcade-screen game="gmb">`: a game for a room to watch. Its content says how to start. */
export class ScreenElement extends LitElement {
  static override styles = [unsafeCSS(baseStyles), unsafeCSS(styles)];

  private readonly live = new Watcher<LiveSnapshot | null>(
    this,
    'live',
    () => this.getAttribute('game') ?? '',
  );
  private readonly leaders = new Watcher<LeadersSnapshot>(
    this,
    'leaders',
    () => this.getAttribute('game') ?? '',
  );
  private readonly nameForm = new NameForm(this, this.leaders);
  private readonly boards = new Watcher<BoardsSnapshot>(this, 'boards', () => '');
  protected readonly fitNames = new FitNames(this);
  private frame = 0;

  override render(): TemplateResult {
    const { state, isOffline } = this.live;
    return html`<main class="${state?.scene ?? ''} ${isOffline ? 'offline' : ''}">
      ${renderProblem(this.leaders)}
      ${state ? this.renderScene(state) : state === null ? this.renderLeaderboards() : nothing}
    </main>`;
  }

  override updated(): void {
    this.drawCountdown();
  }

  private renderScene(state: LiveSnapshot): TemplateResult {
    const { scene, score, level, standing } = state;
    if (scene === 'idle') return this.renderLeaderboards();
    if (scene === 'ready')
      return html`<section class="centre">
        <p class="huge">Go!</p>
        <p class="line">Level ${level}</p>
      </section>`;
    if (scene === 'final' && standing) {
      return html`<section class="centre">
        <p class="line">Final score, level ${standing.level}</p>
        <p class="huge">${standing.score}</p>
        ${renderPraise(standing)}
        <p class="line quiet">The last one: ${explanation(state)}</p>
        ${this.nameForm.render(this.leaders.state?.stations ?? [])}
      </section>`;
    }
    const verdict = scene === 'asking' ? '' : `${scene === 'right' ? '✓' : '✗'} ${explanation(state)}`;
    return html`<header>
        <span>Score <b>${score}</b></span
        ><span>Level <b>${level}</b></span>
      </header>
      <section class="centre">
        <p class="huge" aria-label="number">${state.number}</p>
        ${renderBits(state)}
      </section>
      <footer>
        ${
          verdict
            ? html`<p class="verdict">${verdict}</p>`
            : html`<div class="track"><i></i></div>
                <time></time>`
        }
      </footer>`;
  }

  private renderLeaderboards(): TemplateResult {
    const { leaderboards = [], stations = [], hasRulesChanged } = this.leaders.state ?? {};
    const latest = stations.at(-1)?.standings;
    const renderPeriod = (period: keyof typeof PERIODS): TemplateResult =>
      html`<section class="period" style="--boards: ${leaderboards.length}" aria-label=${PERIODS[period]}>
        ${leaderboards.map(
          (board) =>
            html`<div>
              <h3>
                ${PERIODS[period]}
                <span class="quiet">· level ${board.level}</span> ${renderCaption(board, leaderboards)}
              </h3>
              ${renderEntries(board[period].slice(0, SHOWN_PLACES), latest)}
            </div>`,
        )}
      </section>`;
    return html`<div class="invitation">${this.renderInvitation()}${this.nameForm.render(stations)}</div>
      ${leaderboards.length > 0 ? PERIOD_KEYS.map(renderPeriod) : html`<section class="centre"><p class="line quiet">No score yet${hasRulesChanged ? ' under these rules' : ''}. Be the first!</p></section>`}
      ${hasRulesChanged ? html`<p class="quiet note">${RULES_CHANGED}</p>` : nothing}`;
  }

  /** The content says how to start, which holds only while one of the game's boards is awake. */
  private renderInvitation(): TemplateResult {
    const own =
      this.boards.state?.filter(({ games }) => games.includes(this.getAttribute('game') ?? '')) ?? [];
    const states: string[] = own.map(({ state }) => state);
    const [, words] = Object.entries(NOT_READY).find(([state]) => states.includes(state)) ?? [];
    if (!words || states.includes('ready')) return html`<slot></slot>`;
    return html`<span><b>${own[0]?.title}.</b> ${words}</span>`;
  }

  /** Runs on the page's own clock, so that it is smooth however seldom the arcade speaks. */
  private drawCountdown(): void {
    cancelAnimationFrame(this.frame);
    const { state, heardAtMs, isOffline } = this.live;
    const bar = this.renderRoot.querySelector<HTMLElement>('.track i');
    const time = this.renderRoot.querySelector('time');
    if (!bar || !time || isOffline) return;
    const countdown = state?.countdown;
    const leftMs = countdown ? Math.max(0, countdown.leftMs - (performance.now() - heardAtMs)) : 0;
    bar.style.scale = `${countdown ? leftMs / countdown.totalMs : 1} 1`;
    time.textContent = countdown ? `${(leftMs / 1000).toFixed(1)} s` : '';
    if (leftMs > 0 && this.isConnected) this.frame = requestAnimationFrame(() => this.drawCountdown());
  }
}
