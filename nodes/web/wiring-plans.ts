import { html, nothing, type TemplateResult } from 'lit';
import { pinClash } from '../drawings/parts.js';
import { plansOf } from '../drawings/plans.js';
import { sheetsOf } from '../drawings/printables.js';
import type { Part } from '../flow/parts.js';
import type { Model } from '../flow/pinouts.js';

export function renderProblem(words: string): TemplateResult {
  return html`<p class="problem" role="alert">${words}</p>`;
}

function renderTable(caption: string, rows: readonly (readonly [string | number, string])[]): TemplateResult {
  return html`<table>
    <caption>
      ${caption}
    </caption>
    ${rows.map(
      ([head, words]) =>
        html`<tr>
          <th scope="row">${head}</th>
          <td>${words}</td>
        </tr>`,
    )}
  </table>`;
}

function renderPicture(title: string, what: string, svg: string, style: 'drawing' | 'sheet'): TemplateResult {
  const address = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const file = `${title} ${what}`
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-');
  return html`<figure class=${style}>
    <div role="group" aria-label=${what} tabindex="0"><img alt="${what} of ${title}" src=${address} /></div>
    <a download="${file}.svg" href=${address}>Download the ${what}</a>
  </figure>`;
}

/** The drawings, tables and print sheets of one board. */
export function renderPlans(title: string, parts: Part[], model?: Model): TemplateResult {
  const clash = pinClash(parts);
  if (clash) return renderProblem(`Mend the flow first. ${clash}.`);
  const plans = plansOf(title, parts, model);
  const sheets = sheetsOf(title, parts);
  return html`${renderPicture(title, 'breadboard', plans.breadboard, 'drawing')}
    <div class="tables">${renderTable('Pins', plans.pins)} ${renderTable('Parts', plans.shopping)}</div>
    ${renderPicture(title, 'schematic', plans.schematic, 'drawing')}
    ${sheets.length > 0 ? html`<h2>To print at true size</h2>` : nothing}
    ${sheets.map(({ what, svg }) => renderPicture(title, what, svg, 'sheet'))}`;
}
