import { css, html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import type { LeadersSnapshot } from '../rules/screens.js';
import baseStyles from './base.css';
import { renderEntries, renderProblem } from './entries.js';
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
    `,
  ];

  private readonly leaders = new Watcher<LeadersSnapshot>(
    this,
    'leaders',
    () => this.getAttribute('game') ?? '',
  );
  private readonly nameForm = new NameForm(this, this.leaders);

  override render(): TemplateResult {
    const { leaderboards = [], standing } = this.leaders.state ?? {};
    const played = leaderboards.filter(({ today }) => today.length > 0);
    const board = played.find(({ level }) => level === standing?.level) ?? played[0];
    return html`<div>
      ${this.leaders.isOffline ? nothing : renderProblem(this.leaders)} ${this.nameForm.render()}
      ${
        board &&
        html`<h3>Today, level ${board.level}</h3>
          ${renderEntries(board.today.slice(0, SHOWN_PLACES), standing?.id)}`
      }
    </div>`;
  }
}
