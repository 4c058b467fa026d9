import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { BoardView } from '../board/view.js';
import { shownWorthOf, type ButtonPart, type LedPart, type PotPart } from '../flow/parts.js';
import type { Model } from '../flow/pinouts.js';
import { pinName } from '../flow/pins.js';
import type { Hands } from './hands.js';

const GAMMA = 2.2;
const POT_MAX = 1023;
const POT_SWEEP_DEGREES = 270;
/** Where the knob's centre is in the drawing of the pot. */
const KNOB = { x: 0.5, y: 0.41 };
const LED_COLOURS: Partial<Record<string, [body: string, light: string]>> = {
  red: ['#b3261e', '#ff3b30'],
  green: ['#1b7f3b', '#35ff6b'],
  blue: ['#1d4fb8', '#4d8dff'],
  yellow: ['#b89b12', '#ffe83b'],
  orange: ['#b8610f', '#ff9d2e'],
};

function caption({ label, pin }: { label: string; pin: number }): TemplateResult {
  return html`<span class="caption"
    >${label} <small>${label === pinName(pin) ? nothing : pinName(pin)}</small></span
  >`;
}

export function renderArduino(model: Model, isPowered: boolean, isLedLit: boolean): TemplateResult {
  return {
    uno: html`<arcade-uno class="arduino" inert .ledPower=${isPowered} .led13=${isLedLit}></arcade-uno>`,
    nano: html`<arcade-nano class="arduino" inert .ledPower=${isPowered} .led13=${isLedLit}></arcade-nano>`,
  }[model];
}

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

interface Contact {
  contact: number;
  label: string;
  isDown: boolean;
  style: string;
}

/** Something to hold down. With no `hands` it only shows what the real one does. */
export function renderContact(
  { contact, label, isDown, style }: Contact,
  face: unknown,
  hands?: Hands,
): TemplateResult {
  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    hands?.press(`pointer ${event.pointerId}`, contact);
  };
  const onPointerUp = ({ pointerId }: PointerEvent): void => hands?.release(`pointer ${pointerId}`);
  return html`<button
    class=${style}
    aria-label=${label}
    aria-pressed=${isDown}
    ?disabled=${!hands}
    @pointerdown=${onPointerDown}
    @pointerup=${onPointerUp}
    @pointercancel=${onPointerUp}
    @keydown=${({ code }: KeyboardEvent) => /^(Space|Enter|NumpadEnter)$/.test(code) && hands?.press(code, contact)}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    ${face}
  </button>`;
}

export function renderButton(part: ButtonPart, isDown: boolean, hands?: Hands): TemplateResult {
  const face = html`<arcade-button
      inert
      color=${isDown ? '#ffb020' : '#2f6fe4'}
      .pressed=${isDown}
    ></arcade-button>
    ${caption(part)}
    ${hands && part.number && part.number < 10 ? html`<kbd data-key=${part.number}></kbd>` : nothing}`;
  const label = [...new Set([part.label, pinName(part.pin)])].join(' ');
  return renderContact({ contact: part.pin, label, isDown, style: 'part' }, face, hands);
}

export function renderPot(part: PotPart, value: number, turn?: (value: number) => void): TemplateResult {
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
