import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { MOST_HAPPENINGS, type Happening, type ListedHappening } from '../../flow/play-report.js';
import { reveal } from '../reveal.js';

type Row = ListedHappening & { count: number; together: ListedHappening[] };

const SAME_MOMENT_MS = 5;
const GAP = 'Not watched for a while. The times start again.';

const FILTERS: Record<string, Happening['kind'][]> = {
  All: ['event', 'phase', 'dropped', 'error', 'notice'],
  'Dropped and errors': ['dropped', 'error'],
  Errors: ['error'],
  Phases: ['phase'],
};

function link(nodeId: string | undefined, words: string | undefined): TemplateResult {
  return nodeId ? html`<button @click=${() => reveal(nodeId)}>${words}</button>` : html`<b>${words}</b>`;
}

function wordsOf({ kind, nodeId, text, together }: Row): TemplateResult | string {
  if (kind === 'notice') return text;
  if (kind === 'phase') return html`Phase ${link(nodeId, text)}`;
  const nodes = together.map((each, index) => [index > 0 ? ', ' : '', link(each.nodeId, each.label)]);
  if (kind === 'dropped') return html`Dropped at ${nodes}: ${text}`;
  return kind === 'error' ? html`Error in ${nodes}: ${text}` : html`${nodes} ${text && `sent ${text}`}`;
}

function renderRow(row: Row): TemplateResult {
  return html`<li class=${row.kind}>
    <time>${(row.atMs / 1000).toFixed(2)}</time>
    <span>${wordsOf(row)} ${row.count > 1 ? html`<i>×${row.count}</i>` : nothing}</span>
  </li>`;
}

/** Adds it to the row, if it is the same again, or the same drop at another node, as at a press's closed gates. */
function joins(row: Row, happening: ListedHappening): boolean {
  const { kind, text, nodeId, atMs } = happening;
  if (row.kind !== kind || row.text !== text) return false;
  if (row.together.some((each) => each.nodeId === nodeId)) {
    if (row.nodeId === nodeId) Object.assign(row, { atMs, count: row.count + 1 });
    return true;
  }
  if (kind !== 'dropped' || row.count > 1 || atMs - row.atMs > SAME_MOMENT_MS) return false;
  row.together.push(happening);
  return true;
}

/** The last events, the newest first. Each filter keeps its own, so that no error is pushed out by presses. */
export class Happenings {
  private lists = new Map<string, Row[]>();
  private filter = 'All';

  constructor(private readonly changed: () => void) {}

  add(happening: ListedHappening): void {
    for (const [filter, kinds] of Object.entries(FILTERS)) {
      if (!kinds.includes(happening.kind)) continue;
      const rows = this.lists.get(filter) ?? [];
      if (!rows[0] || !joins(rows[0], happening))
        rows.unshift({ ...happening, count: 1, together: [happening] });
      this.lists.set(filter, rows.slice(0, MOST_HAPPENINGS));
    }
  }

  /** For when the arcade is not asked, or does not answer. */
  noteGap(): void {
    const [last] = this.lists.get('All') ?? [];
    if (last && last.text !== GAP) this.add({ kind: 'notice', atMs: last.atMs, text: GAP });
  }

  clear(): void {
    this.lists.clear();
    this.changed();
  }

  render(): TemplateResult {
    const rows = this.lists.get(this.filter) ?? [];
    const choose = ({ target }: Event): void => {
      this.filter = (target as HTMLSelectElement).value;
      this.changed();
    };
    return html`<div class="tools">
        <select aria-label="Show" @change=${choose}>
          ${Object.keys(FILTERS).map((name) => html`<option ?selected=${name === this.filter}>${name}</option>`)}
        </select>
        <button class="action" @click=${() => this.clear()}>Clear</button>
      </div>
      <ol class="happenings" tabindex="0" aria-label="The last events">
        ${rows.length === 0 ? html`<li>None yet.</li>` : nothing}
        ${repeat(
          rows,
          (row) => row,
          (row) => guard([row.count, row.together.length], () => renderRow(row)),
        )}
      </ol>`;
  }
}
