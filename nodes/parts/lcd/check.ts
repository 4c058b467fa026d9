import { cellsOfRows } from '../../board/lcd-memory.js';
import { NO_LCD } from '../../board/link.js';
import type { Doctor } from '../../cli/examination.js';
import { pinName } from '../../flow/pins.js';
import { LCD_LINES, type LcdPart } from './part.js';

async function findBackpack(doctor: Doctor): Promise<boolean> {
  const { link } = doctor;
  await doctor.waitFor(() => link.lcdAddress !== undefined || link.isLcdMissing);
  doctor.tell(
    !link.isLcdMissing,
    link.isLcdMissing ? NO_LCD : `the LCD answers at 0x${link.lcdAddress?.toString(16).toUpperCase()}`,
  );
  return !link.isLcdMissing;
}

/** A parallel LCD cannot answer, so only what it shows tells what is wrong. */
async function adviceFor(doctor: Doctor, pins: number[]): Promise<string> {
  const hasDots = await doctor.confirm(
    'Turn its potentiometer from end to end. Do any blocks or signs show?',
  );
  if (!hasDots) return "wire its VSS to GND, VDD to 5V, and V0 to the potentiometer's middle leg";
  const wires = pins.map((pin, index) => `${LCD_LINES[index]} to ${pinName(pin)}`).join(', ');
  return `if no contrast makes it readable, wire its RW to GND, ${wires}`;
}

async function checkLcd(doctor: Doctor, lcd: LcdPart): Promise<void> {
  doctor.link.pins.claimLcd('the LCD', lcd.pins);
  doctor.link.show(cellsOfRows(['arcade doctor'], lcd));
  if (!lcd.pins && !(await findBackpack(doctor))) return;
  if (await doctor.confirm('Does the LCD read "arcade doctor"?'))
    return doctor.tell(true, 'the LCD shows text');
  const advice = lcd.pins ? await adviceFor(doctor, lcd.pins) : 'turn the contrast screw on its back';
  doctor.tell(false, `the LCD shows no text: ${advice}`);
}

export default async function check(doctor: Doctor, parts: LcdPart[]): Promise<void> {
  for (const part of parts) await checkLcd(doctor, part);
}
