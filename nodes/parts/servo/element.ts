import { ServoElement } from '@wokwi/elements/dist/esm/servo-element.js';
import { html } from 'lit';
import { placeOf } from '../../flow/parts.js';
import { caption, type PartElement } from '../../web/parts.js';
import { defineFilling } from '../../web/wokwi.js';
import styles from './element.css';
import { SERVO_DEGREES, type ServoPart } from './part.js';

defineFilling('arcade-servo', ServoElement);

const element: PartElement<ServoPart> = {
  styles,
  render(part, { view }) {
    const angle = view?.states?.[placeOf(part)] as number | undefined;
    const words = angle === undefined ? 'angle unknown' : `${angle}°`;
    return html`<div class="part servo" role="img" aria-label="${part.label} ${words}">
      <arcade-servo .angle=${angle ?? SERVO_DEGREES / 2} hornColor="#fff"></arcade-servo>
      <span class="angle">${words}</span>
      ${caption(part)}
    </div>`;
  },
};
export default element;
