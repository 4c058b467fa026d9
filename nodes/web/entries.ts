import { html, nothing, type TemplateResult } from 'lit';
import type { Entry, Leaderboard, Standing } from '../scores/results.js';
import type { LeadersSnapshot } from '../scores/snapshots.js';
import { OFFLINE } from './connection.js';
import type { Watcher } from './watcher.js';

export const PERIODS = { today: 'Today', allTime: 'All time' } as const;
export type Period = keyof typeof PERIODS;
export const PERIOD_KEYS = Object.keys(PERIODS) as Period[];

export const RULES_CHANGED = 'The rules have changed. Earlier scores are on Records.';

/** What a leaderboard counts and, where those of several rule sets are on show, which one it is of. */
export function renderCaption({ unit, variant, rules }: Leaderboard, all: Leaderboard[]): TemplateResult {
  const which = variant ?? (all.some((other) => other.rules !== rules) ? `Rules ${rules}` : undefined);
  return html`<span class="quiet unit">${unit}</span
    >${which && html`<small class="variant">${which}</small>`}`;
}

export function renderUnfinished({ unfinished }: Entry): unknown {
  return unfinished ? html`<small class="mark">unfinished</small>` : nothing;
}

export function renderEntries(
  entries: Entry[],
  latest: Standing[] = [],
  extra?: (entry: Entry) => unknown,
): TemplateResult {
  if (entries.length === 0) return html`<p class="quiet">No score yet</p>`;
  return html`<ol class="entries">
    ${entries.map(
      (entry, index) =>
        html`<li class=${latest.some(({ id }) => id === entry.id) ? 'latest' : ''}>
          <span class="place">${index + 1}</span>
          <bdi class=${entry.name ? '' : 'quiet'}>${entry.name ?? 'no name'}</bdi>
          ${renderUnfinished(entry)}
          <b>${entry.score}</b>${extra?.(entry)}
        </li>`,
    )}
  </ol>`;
}

export function renderProblem({ isOffline, state }: Watcher<LeadersSnapshot>): unknown {
  const text = isOffline ? OFFLINE : state?.problem && `Scores are not being saved: ${state.problem}.`;
  return text ? html`<p class="problem" role="alert">${text}</p>` : nothing;
}
