import { attachKeypad } from '../../board/keys.js';
import type { Doctor } from '../../cli/examination.js';
import { pinName } from '../../flow/pins.js';
import type { KeypadPart } from './part.js';

/** The keys of a diagonal try every row and every column. */
async function checkKeypad(doctor: Doctor, keypad: KeypadPart): Promise<void> {
  const { rows, columns, labels } = keypad;
  const presses: number[] = [];
  attachKeypad(doctor.link, 'the doctor', keypad, (codes) => presses.push(...codes));
  const nameOf = (code: number): string =>
    labels[code] ??
    `the key in row ${Math.floor(code / columns.length) + 1}, column ${(code % columns.length) + 1}`;
  for (let step = 0; step < Math.max(rows.length, columns.length); step++) {
    const [row, column] = [step % rows.length, step % columns.length];
    const code = row * columns.length + column;
    const pressed = await doctor.nextKey(`Press ${nameOf(code)}.`, presses);
    const wires = `${pinName(rows[row] ?? 0)} and ${pinName(columns[column] ?? 0)}`;
    if (pressed === code) doctor.tell(true, `${nameOf(code)} works (${wires})`);
    else if (pressed === undefined)
      doctor.tell(false, `${nameOf(code)} does nothing: check the wires to ${wires}`);
    else doctor.tell(false, `swapped: ${nameOf(code)} reads as ${nameOf(pressed)}; it belongs on ${wires}`);
  }
}

export default async function check(doctor: Doctor, parts: KeypadPart[]): Promise<void> {
  for (const part of parts) await checkKeypad(doctor, part);
}
