import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { PartElement } from '../../web/parts.js';
import styles from './element.css';
import { LM75, nameOfDevice, type I2cPart } from './part.js';

const element: PartElement<I2cPart> = {
  styles,
  render(part, { view, touch, ...board }) {
    const { place } = part;
    const celsius = board.inHand(place) ?? (view?.states?.[place] as number | undefined);
    const onInput = ({ target }: Event): void =>
      touch?.({ type: 'set', place, value: (target as HTMLInputElement).valueAsNumber });
    return html`<div class="part sensor">
      <span class="module">${celsius === undefined ? 'I2C' : `${celsius.toFixed(1)} °C`}</span>
      ${
        celsius === undefined
          ? nothing
          : html`<input
              type="range"
              min=${LM75.minCelsius}
              max=${LM75.maxCelsius}
              step=${LM75.stepCelsius}
              aria-label="Temperature of the ${nameOfDevice(part)}"
              aria-valuetext="${celsius} °C"
              .valueAsNumber=${live(celsius)}
              ?disabled=${!touch}
              @input=${onInput}
            />`
      }
      <span class="caption">${nameOfDevice(part)}</span>
    </div>`;
  },
};
export default element;
