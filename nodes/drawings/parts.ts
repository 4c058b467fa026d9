import type { Kind, Part, PartOf } from '../flow/parts.js';
import { pinName } from '../flow/pins.js';
import button from '../parts/button/drawing.js';
import decoder from '../parts/decoder/drawing.js';
import i2c from '../parts/i2c/drawing.js';
import keypad from '../parts/keypad/drawing.js';
import lcd from '../parts/lcd/drawing.js';
import led from '../parts/led/drawing.js';
import pot from '../parts/pot/drawing.js';
import servo from '../parts/servo/drawing.js';
import speaker from '../parts/speaker/drawing.js';
import type { PartDrawing } from './part-drawing.js';

/** From left to right, as a player sees them. */
const DRAWINGS: { [K in Exclude<Kind, 'wire'>]: PartDrawing<PartOf<K>> } = {
  led,
  button,
  pot,
  speaker,
  servo,
  lcd,
  i2c,
  keypad,
  decoder,
};

export function inDrawingOrder(parts: readonly Part[]): { part: Part; drawing: PartDrawing<Part> }[] {
  return Object.entries<PartDrawing<Part>>(DRAWINGS).flatMap(([kind, drawing]) =>
    parts
      .filter((part) => part.kind === kind)
      .sort((a, b) => (drawing.rank?.(a) ?? 0) - (drawing.rank?.(b) ?? 0))
      .map((part) => ({ part, drawing })),
  );
}

function pinUses(parts: readonly Part[]): { pin: number; role: string; isShared?: boolean }[] {
  return inDrawingOrder(parts)
    .flatMap(({ part, drawing }) =>
      drawing.pins(part).map(([pin, role]) => ({ pin, role, isShared: drawing.isOnBus?.(part) })),
    )
    .sort((a, b) => a.pin - b.pin);
}

export function pinTable(parts: readonly Part[]): [pin: string, role: string][] {
  return pinUses(parts).map(({ pin, role }) => [pinName(pin), role]);
}

/** A circuit with two parts on one pin must not be drawn, since somebody would build it. */
export function pinClash(parts: readonly Part[]): string | undefined {
  return pinUses(parts).flatMap((use, index, uses) => {
    const last = uses[index - 1];
    if (last?.pin !== use.pin || (last.isShared && use.isShared)) return [];
    return `${pinName(use.pin)} has two uses: "${last.role}" and "${use.role}"`;
  })[0];
}

export function cautionsOf(parts: readonly Part[]): string[] {
  const cautions = inDrawingOrder(parts).flatMap(({ part, drawing }) => drawing.cautions?.(part) ?? []);
  return [...new Set(cautions), 'Nothing here has been built on physical hardware yet.'];
}
