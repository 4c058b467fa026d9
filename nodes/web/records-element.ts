import { html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { LeadersSnapshot, StatsSnapshot } from '../scores/snapshots.js';
import baseStyles from './base.css';
import { renderCharts } from './charts.js';
import { PERIOD_KEYS, PERIODS, renderProblem, type Period } from './entries.js';
import { loginLink } from './login-link.js';
import { Bin } from './records-bin.js';
import { renderBoards } from './records-boards.js';
import { Changes } from './records-changes.js';
import { GameList } from './records-games.js';
import { renderRuleSets } from './records-rules.js';
import styles from './records.css';
import { CSV_URL, ROUNDS_URL } from './scores-api.js';
import { Watcher } from './watcher.js';

/** The choice outlasts a reload, and the new element that follows a lost connection. */
const CHOICE_KEY = 'arcade-records-game';

/** `<arcade-records>`: the host's page, with leaderboards, charts, all games, the bin and the export. */
export class RecordsElement extends LitElement {
  static override styles = [unsafeCSS(baseStyles), unsafeCSS(styles)];

  private game = '';
  /** Undefined for the current rules. */
  private rules?: number;
  private period: Period = 'today';
  private readonly feedName = (): string =>
    this.rules === undefined ? this.game : `${this.game}/${this.rules}`;
  private readonly stats = new Watcher<StatsSnapshot>(this, 'stats', this.feedName);
  private readonly leaders = new Watcher<LeadersSnapshot>(this, 'leaders', this.feedName);
  private readonly changes = new Changes(this);
  private readonly list = new GameList(this, this.changes);
  private readonly bin = new Bin(this, this.changes);
  /** Holds while a feed is being opened, so that choosing a game or its rules does not redraw the host's parts. */
  private isHost = false;
  /** The game whose rule sets were last heard. They stay on show while another of them is opened. */
  private ruleSetsGame = '';

  override willUpdate(): void {
    const keys = this.stats.state?.games.map(({ key }) => key) ?? [];
    this.game ||= keys.find((key) => key === sessionStorage.getItem(CHOICE_KEY)) ?? keys[0] ?? '';
    const { ruleSets } = this.stats.state ?? {};
    if (!ruleSets?.some(({ id }) => id === this.rules)) this.rules = undefined;
    const { ownState, isOffline, mayAct } = this.leaders;
    if (ownState || isOffline) this.isHost = mayAct;
    if (this.stats.ownState) this.ruleSetsGame = this.game;
  }

  override render(): TemplateResult {
    const { game, period } = this;
    const { heardAtMs } = this.leaders;
    const ruleSets = (this.ruleSetsGame === game && this.stats.state?.ruleSets) || [];
    const leaders = this.leaders.ownState;
    const changes = this.isHost ? this.changes : undefined;
    const choose = (id?: number): void => {
      // Earlier rules have seldom been played today.
      if (id !== undefined) this.period = 'allTime';
      this.rules = id;
      this.requestUpdate();
    };
    return html`<main>
      ${renderProblem(this.leaders)} ${this.renderMenu()}
      ${renderRuleSets({ game, sets: ruleSets, chosen: this.rules, choose, changes })}
      ${leaders && renderBoards(game, leaders.leaderboards, period, changes)}
      ${renderCharts(this.stats.ownState, period)}
      ${changes && game ? [this.bin.render(game, heardAtMs), this.list.render(game, heardAtMs)] : nothing}
    </main>`;
  }

  private renderMenu(): TemplateResult {
    const chooseGame = ({ target }: Event): void => {
      [this.game, this.rules] = [(target as HTMLSelectElement).value, undefined];
      sessionStorage.setItem(CHOICE_KEY, this.game);
      this.requestUpdate();
    };
    const choosePeriod = (period: Period): void => {
      this.period = period;
      this.requestUpdate();
    };
    return html`<nav>
      <select aria-label="Game" @change=${chooseGame}>
        ${this.stats.state?.games.map(({ key, title }) => html`<option value=${key} .selected=${live(key === this.game)}>${title}</option>`)}
      </select>
      ${PERIOD_KEYS.map(
        (period) =>
          html`<button
            class="action"
            aria-pressed=${period === this.period}
            @click=${() => choosePeriod(period)}
          >
            ${PERIODS[period]}
          </button>`,
      )}
      <span class="exports">
        ${
          this.isHost
            ? html`<a class="action" href=${CSV_URL} download>Export CSV</a>
                <a class="action" href=${ROUNDS_URL} download>Export rounds</a>`
            : loginLink('Log in to export or remove')
        }
      </span>
    </nav>`;
  }
}
