import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { placeOf } from '../../flow/parts.js';
import { caption, type PartElement } from '../../web/parts.js';
import type { PotPart } from './part.js';

const POT_MAX = 1023;
const POT_SWEEP_DEGREES = 270;
/** Where the knob's centre is in the drawing of the pot. */
const KNOB = { x: 0.5, y: 0.41 };

function renderPot(part: PotPart, value: number, turn?: (value: number) => void): TemplateResult {
  const onDrag = (event: PointerEvent): void => {
    const knob = event.currentTarget as Element;
    if (event.type === 'pointerdown') knob.setPointerCapture(event.pointerId);
    if (!knob.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = knob.getBoundingClientRect();
    const radians = Math.atan2(event.clientX - left - width * KNOB.x, top + height * KNOB.y - event.clientY);
    const share = (radians * 180) / Math.PI / POT_SWEEP_DEGREES + 0.5;
    turn?.(Math.round(Math.min(1, Math.max(0, share)) * POT_MAX));
  };
  return html`<div class="part pot">
    <span class="knob" @pointerdown=${onDrag} @pointermove=${onDrag}>
      <arcade-pot inert .value=${value}></arcade-pot>
    </span>
    <input
      type="range"
      max=${POT_MAX}
      step="31"
      aria-label=${part.label}
      .valueAsNumber=${live(value)}
      ?disabled=${!turn}
      @input=${({ target }: Event) => turn?.((target as HTMLInputElement).valueAsNumber)}
    />
    ${caption(part)}
  </div>`;
}

const element: PartElement<PotPart> = {
  render(pot, board) {
    const { pin } = pot;
    const value = board.inHand(placeOf(pot)) ?? board.view?.turned[pin] ?? 0;
    const turn = (to: number): void => {
      if (Math.abs(to - value) >= 4) board.touch?.({ type: 'turn', pin, value: to });
    };
    return renderPot(pot, value, board.touch && turn);
  },
};
export default element;
