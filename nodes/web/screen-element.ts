import { html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { BoardsSnapshot } from '../board/board-list.js';
import type { LeadersSnapshot, LiveSnapshot, StationScreen } from '../scores/snapshots.js';
import baseStyles from './base.css';
import {
  PERIOD_KEYS,
  PERIODS,
  renderCaption,
  renderEntries,
  renderProblem,
  RULES_CHANGED,
} from './entries.js';
import { FitNames } from './fit-names.js';
import { NameForm } from './name-form.js';
import { drawClocks, renderScene } from './screen-scenes.js';
import styles from './screen.css';
import { Watcher } from './watcher.js';

const SHOWN_PLACES = 5;
const MOST_COLUMNS = 3;
/** In place of the invitation, from the most hopeful state to the least. */
const NOT_READY = {
  asleep: 'The board is asleep. Press a button to wake it.',
  connecting: 'Connecting to the board…',
  down: 'The board is not connected.',
};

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

  /** In an order that stays, whichever of them spoke last. */
  private get screens(): StationScreen[] {
    const { state } = this.live;
    const nameOf = ({ title, board, id }: StationScreen): string => `${title}\n${board}\n${id}`;
    const byName = (one: StationScreen, other: StationScreen): number =>
      nameOf(one).localeCompare(nameOf(other), 'en', { numeric: true });
    return state ? [state, ...state.others].sort(byName) : [];
  }

  override render(): TemplateResult {
    const { state, isOffline } = this.live;
    const isPlayed = this.screens.some(({ scene }) => scene !== 'idle');
    return html`<main class=${isOffline ? 'offline' : ''}>
      ${renderProblem(this.leaders)}
      ${isPlayed ? this.renderStations(this.screens) : state === undefined ? nothing : this.renderLeaderboards()}
    </main>`;
  }

  override updated(): void {
    cancelAnimationFrame(this.frame);
    const { heardAtMs, isOffline } = this.live;
    if (isOffline) return;
    const { screens } = this;
    const running = [...this.renderRoot.querySelectorAll('.station')].filter(
      (pane, index) => screens[index] && drawClocks(pane, screens[index], performance.now() - heardAtMs),
    );
    if (running.length > 0 && this.isConnected) this.frame = requestAnimationFrame(() => this.updated());
  }

  /** Side by side. One form for a name serves them all. */
  private renderStations(screens: StationScreen[]): TemplateResult {
    const isShared = screens.length > 1;
    const mayName = screens.some(({ scene }) => scene === 'final' || scene === 'idle');
    const nameForm = mayName ? this.nameForm.render(this.leaders.state?.stations ?? []) : nothing;
    const columns = Math.ceil(screens.length / Math.ceil(screens.length / MOST_COLUMNS));
    const hasTitles = new Set(screens.map(({ title }) => title)).size === screens.length;
    const renderStation = (screen: StationScreen): TemplateResult => {
      const name = hasTitles ? screen.title : `Board ${screen.board}`;
      return html`<div
        class="station ${screen.scene}"
        role=${isShared ? 'group' : nothing}
        aria-label=${isShared ? name : nothing}
      >
        ${isShared ? html`<h3>${name}</h3>` : nothing}
        ${screen.scene === 'idle' ? this.renderFree(screen) : renderScene(screen, isShared ? nothing : nameForm)}
      </div>`;
    };
    return html`<div
        class="stations ${isShared ? 'shared' : ''}"
        style="--columns: ${columns}; --rows: ${Math.ceil(screens.length / columns)}"
      >
        ${repeat(screens, ({ id }) => id, renderStation)}
      </div>
      ${isShared ? html`<div class="invitation">${nameForm}</div>` : nothing}`;
  }

  private renderFree({ board }: StationScreen): TemplateResult {
    const { state } = this.boards.state?.find(({ name }) => name === board) ?? {};
    const [, words = 'Free for the next player'] =
      Object.entries(NOT_READY).find(([each]) => each === state) ?? [];
    return html`<section class="centre"><p class="line quiet">${words}</p></section>`;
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
}
