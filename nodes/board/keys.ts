import { keysDown } from '../flow/key-matrix.js';
import { DECODER_INPUT, KEYPAD_INPUT, type Occasion } from './inputs.js';
import type { Link, Release } from './link.js';

/** Is told the codes of all the keys that are down, whenever they change. */
export type KeysListener = (codes: number[], occasion: Occasion) => void;

/** Takes each step, or undoes those before the one that throws. */
function allOrNone(...steps: (() => Release)[]): Release {
  const releases: Release[] = [];
  const release = (): void => releases.forEach((each) => each());
  try {
    for (const step of steps) releases.unshift(step());
  } catch (error) {
    release();
    throw error;
  }
  return release;
}

export function attachKeypad(
  link: Link,
  owner: string,
  { rows, columns }: { rows: number[]; columns: number[] },
  listener: KeysListener,
): Release {
  let down: number[] = [];
  const onScan = (packed: number, occasion: Occasion): void => {
    const scan = rows.map((_, row) => Math.floor(packed / 128 ** row) % 128);
    listener((down = keysDown(scan, columns.length, down)), occasion);
  };
  return allOrNone(
    () =>
      link.pins.claim(owner, [
        ...rows.map((pin) => [pin, 'output'] as const),
        ...columns.map((pin) => [pin, 'pullup'] as const),
      ]),
    () => link.setUpKeys('keypad', [rows.length, ...rows, ...columns]),
    () => link.watch(KEYPAD_INPUT, onScan),
  );
}

export function attachDecoder(
  link: Link,
  owner: string,
  { available, data }: { available: number; data: number[] },
  listener: KeysListener,
): Release {
  return allOrNone(
    () => link.pins.claim(owner, [[available, 'input'], ...data.map((pin) => [pin, 'data'] as const)]),
    () => link.setUpKeys('decoder', [available, ...data]),
    // The sketch sends the code plus one, and zero for no key.
    () => link.watch(DECODER_INPUT, (key, occasion) => listener(key ? [key - 1] : [], occasion)),
  );
}
