import { html, type TemplateResult } from 'lit';
import { bitsOf, sumOfBits, worthOfPlace } from '../../../palette/bit-split/bits.js';
import type { StationScreen } from '../../../scores/snapshots.js';
import { renderLarge, type Look } from '../../../web/screen-looks.js';
import styles from './look.css';

/** After a loss, each bit also says whether it was right. */
function renderBits({ scene, question, answer, width }: StationScreen): TemplateResult {
  const wanted = bitsOf(Number(question) || 0, width);
  return html`<div class="bits" style="--width: ${width}">
    ${bitsOf(Number(answer) || 0, width).map((bit, index) => {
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

export const BINARY_LOOK: Look = {
  renderRound: (screen) =>
    html`<style>
        ${styles}</style
      >${renderLarge(screen.question, 'huge', 'number')} ${renderBits(screen)}`,
  explain: ({ question = '' }) => {
    if (!/^\d+$/.test(question)) return '';
    return Number(question) === 0 ? '0 is no light at all' : `${question} = ${sumOfBits(Number(question))}`;
  },
};
