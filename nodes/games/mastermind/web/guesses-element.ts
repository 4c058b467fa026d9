import { css, html, LitElement, nothing, unsafeCSS } from 'lit';
import baseStyles from '../../../web/base.css';
import { feedOfOwnBoard } from '../../../web/own-board.js';
import { Watcher } from '../../../web/watcher.js';
import { counted } from '../../../wording.js';
import type { GuessesSnapshot } from '../snapshot.js';

/** `<arcade-guesses game="mastermind">`: the turns so far, and what follows from them. */
export class GuessesElement extends LitElement {
  static override styles = [
    unsafeCSS(baseStyles),
    css`
      table {
        width: 100%;
        border-collapse: collapse;
        font-variant-numeric: tabular-nums;
        text-align: left;
      }
      tbody tr {
        border-top: 1px solid #263140;
      }
      tbody th {
        font-size: 1.15em;
        letter-spacing: 0.2em;
      }
      td:first-child {
        width: 2em;
      }
      .wrong {
        background: #5c1a16;
        color: #ffd9d6;
      }
      .pegs {
        color: #ffd24d;
      }
      h3 {
        margin: 0.4em 0;
      }
      dl {
        display: grid;
        grid-template-columns: auto 1fr;
        gap: 0 0.8em;
        margin: 0;
        font-size: 14px;
      }
      dt {
        color: #9ec5ff;
        font-weight: 700;
      }
      dd {
        margin: 0;
      }
    `,
  ];

  private readonly guesses = new Watcher<GuessesSnapshot | null>(this, 'guesses', () => feedOfOwnBoard(this));

  override render(): unknown {
    const { turns = [], fitting = 0, rules = [] } = this.guesses.state ?? {};
    if (turns.length === 0) return nothing;
    return html`<table>
        <thead class="quiet">
          <tr>
            <td></td>
            <td>Guess</td>
            <td>Exact</td>
            <td>Near</td>
          </tr>
        </thead>
        <tbody>
          ${turns.map(
            ({ guess, answer: { exact, near }, correction }, index) =>
              html`<tr class=${correction ? 'wrong' : nothing}>
                  <td class="quiet">${index + 1}</td>
                  <th>${guess}</th>
                  <td>${exact} <span class="pegs" aria-hidden="true">${'●'.repeat(exact)}</span></td>
                  <td>${near} <span class="pegs" aria-hidden="true">${'○'.repeat(near)}</span></td>
                </tr>
                ${
                  correction &&
                  html`<tr class="wrong">
                    <td></td>
                    <td colspan="3">
                      Wrong: it must be ${correction.exact} exact, ${correction.near} near. Press * to go on
                      from here.
                    </td>
                  </tr>`
                }`,
          )}
        </tbody>
      </table>
      <h3>${counted(fitting, 'number fits', 'numbers fit')}</h3>
      <dl>
        ${rules.map(
          ({ kind, text }) =>
            html`<dt>${kind}</dt>
              <dd>${text}</dd>`,
        )}
      </dl>`;
  }
}
