import { html, nothing, type TemplateResult } from 'lit';
import type { BoardView, Touch } from '../board/view.js';
import type { Model } from '../flow/pinouts.js';
import { pinName } from '../flow/pins.js';
import type { Hands } from './hands.js';

/** What a part's element knows of its board. */
export interface BoardAtHand {
  view?: BoardView;
  /** Missing where the page only shows the board. */
  touch?: (touch: Touch) => void;
  /** The value that a hand has just given the part in that place, which the view may not have yet. */
  inHand(place: string): number | undefined;
}

/** How a part appears beside the LEDs and buttons. It is the default export of the part's `element.ts`. */
export interface PartElement<P> {
  render(part: P, board: BoardAtHand): unknown;
  /** The text of a CSS file. */
  styles?: string;
}

export function caption({ label, pin }: { label: string; pin: number }): TemplateResult {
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
