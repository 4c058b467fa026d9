import { css, html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { findBoard } from '../board/board-list.js';
import type { LeadersSnapshot, StationSnapshot } from '../scores/snapshots.js';
import baseStyles from './base.css';
import { renderCaption, renderEntries, renderProblem, RULES_CHANGED } from './entries.js';
import { NameForm } from './name-form.js';
import { Watcher } from './watcher.js';

const SHOWN_PLACES = 3;

/** `<arcade-leaders game="gmb">`: today's best at the level last played, and the form for a name. */
export class LeadersElement extends LitElement {
  static override styles = [
    unsafeCSS(baseStyles),
    css`
      div {
        display: grid;
        gap: 6px;
      }
      :host([offering]) {
        order: -1;
      }
      form {
        scroll-margin: 72px 0 8px;
      }
    `,
  ];

  private readonly leaders = new Watcher<LeadersSnapshot>(
    this,
    'leaders',
    () => this.getAttribute('game') ?? '',
  );
  private readonly nameForm = new NameForm(this, this.leaders);
  /** The last game that was on offer. Undefined until the arcade has spoken. */
  private lastOffer?: { id?: number };

  override render(): TemplateResult {
    const { leaderboards = [], stations = [], hasRulesChanged } = this.leaders.state ?? {};
    const own = this.ownStation(stations);
    const { standings, rules } = own ?? stations.at(-1) ?? {};
    const played = leaderboards.filter(
      (each) => each.today.length > 0 && each.rules === (rules ?? each.rules),
    );
    const board = played.find(({ level }) => level === standings?.[0]?.level) ?? played[0];
    return html`<div>
      ${this.leaders.isOffline ? nothing : renderProblem(this.leaders)}
      ${this.nameForm.render(own ? [own] : stations)}
      ${
        board &&
        html`<h3>Today, level ${board.level} ${renderCaption(board, leaderboards)}</h3>
          ${renderEntries(board.today.slice(0, SHOWN_PLACES), standings)}`
      }
      ${hasRulesChanged ? html`<p class="quiet">${RULES_CHANGED}</p>` : nothing}
    </div>`;
  }

  /** The form comes into view when a game ends, but not for one that had ended before the page was opened. */
  override updated(): void {
    const { shownId, input } = this.nameForm;
    this.toggleAttribute('offering', input !== null);
    if (this.lastOffer && (shownId ?? 0) > (this.lastOffer.id ?? 0))
      input?.form?.scrollIntoView({ block: 'nearest' });
    if (this.leaders.state) this.lastOffer = { id: shownId ?? this.lastOffer?.id };
  }

  /** That of the board beside which this element stands. */
  private ownStation(stations: StationSnapshot[]): StationSnapshot | undefined {
    const name = this.closest('arcade-board, arcade-chalkboard')?.getAttribute('name');
    const games = [this.getAttribute('game') ?? ''];
    const boards = stations.map((station) => ({ name: station.board ?? '', games, station }));
    return name ? findBoard(boards.reverse(), name)?.station : undefined;
  }
}
