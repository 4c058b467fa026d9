import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { BoardView } from '../../board/view.js';
import { caption, type PartElement } from '../../web/parts.js';
import { shownWorthOf, type LedPart } from './part.js';

const GAMMA = 2.2;
const LED_COLOURS: Partial<Record<string, [body: string, light: string]>> = {
  red: ['#b3261e', '#ff3b30'],
  green: ['#1b7f3b', '#35ff6b'],
  blue: ['#1d4fb8', '#4d8dff'],
  yellow: ['#b89b12', '#ffe83b'],
  orange: ['#b8610f', '#ff9d2e'],
};

export function renderLed(part: LedPart, view: BoardView | undefined): TemplateResult {
  const periodMs = view?.pulsePeriodsMs?.[part.pin] ?? 0;
  // A screen applies the eye's curve itself, so the sketch's correction is taken out again.
  const lightness = (view?.brightness[part.pin] ?? 0) ** (1 / GAMMA);
  const [body, light] = LED_COLOURS[part.colour] ?? ['#c8c8c8', '#ffffff'];
  const state = periodMs ? 'pulsing' : lightness > 0 ? 'on' : 'off';
  const glow = { '--light': light, opacity: lightness.toFixed(2), animationDuration: `${periodMs / 2}ms` };
  return html`<div class="part led ${state}" role="img" aria-label="${part.label} ${state}">
    <span class="worth">${shownWorthOf(part) ?? nothing}</span>
    <span class="bulb"><arcade-led .color=${body}></arcade-led><i style=${styleMap(glow)}></i></span>
    ${caption(part)}
  </div>`;
}

/** An LED with a worth stands in the row of bits instead. */
const element: PartElement<LedPart> = {
  render: (led, { view }) => (led.worth ? nothing : renderLed(led, view)),
};
export default element;
