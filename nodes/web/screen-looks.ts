import { html, nothing } from 'lit';
import type { StationScreen } from '../scores/snapshots.js';

/** One way to show a round. A game's folder may add its own to `LOOKS`. */
export interface Look {
  /** The question and the answer. */
  renderRound(screen: StationScreen): unknown;
  /** For a flow that gives no explanation. */
  explain?(screen: StationScreen): string;
}

/** The longer the text, the smaller its letters. */
export function renderLarge(text: string | undefined, kind: string, label?: string): unknown {
  if (!text) return nothing;
  return html`<p class=${kind} aria-label=${label ?? nothing} style="--letters: ${[...text].length}">
    ${text}
  </p>`;
}

export const PLAIN_LOOK: Look = {
  renderRound: ({ question, answer }) =>
    html`${renderLarge(question, 'huge', 'question')}
      <div class="reply">${renderLarge(answer, 'answer', 'answer')}</div>`,
};

export const LOOKS = new Map<string, Look>();
