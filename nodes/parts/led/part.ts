import { pinName } from '../../flow/pins.js';

export type LedPart = {
  kind: 'led';
  pin: number;
  label: string;
  colour: string;
  /** Its bit in the number that a row of LEDs is lit by. */
  worth?: number;
  /** Set if that number means nothing to a player, as in a row of moles. */
  hidesWorth?: true;
};

const COLOUR_WORD = /\b(red|green|blue|yellow|orange|white)\b/i;

/** It has the colour that its name says. */
export function ledPart(pin: number, name: string, isDimmed: boolean): LedPart {
  const colour = COLOUR_WORD.exec(name)?.[0].toLowerCase() ?? (isDimmed ? 'red' : 'green');
  return { kind: 'led', pin, label: name || pinName(pin), colour };
}

export function shownWorthOf({ worth, hidesWorth }: LedPart): number | undefined {
  return hidesWorth ? undefined : worth;
}
