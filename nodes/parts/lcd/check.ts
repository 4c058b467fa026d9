import { cellsOfRows } from '../../board/lcd-memory.js';
import { NO_LCD } from '../../board/link.js';
import type { Doctor } from '../../cli/examination.js';
import type { LcdPart } from './part.js';

async function checkLcd(doctor: Doctor, size: LcdPart): Promise<void> {
  const { link } = doctor;
  link.claimLcd('the LCD');
  link.show(cellsOfRows(['arcade doctor'], size));
  await doctor.waitFor(() => link.lcdAddress !== undefined || link.isLcdMissing);
  doctor.tell(
    !link.isLcdMissing,
    link.isLcdMissing ? NO_LCD : `the LCD answers at 0x${link.lcdAddress?.toString(16).toUpperCase()}`,
  );
  if (link.isLcdMissing) return;
  const isReadable = await doctor.confirm('Does the LCD read "arcade doctor"?');
  doctor.tell(
    isReadable,
    isReadable ? 'the LCD shows text' : 'the LCD shows no text: turn the contrast screw on its back',
  );
}

export default async function check(doctor: Doctor, parts: LcdPart[]): Promise<void> {
  for (const part of parts) await checkLcd(doctor, part);
}
