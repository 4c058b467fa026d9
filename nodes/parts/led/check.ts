import { isYes, titleOf, type Doctor } from '../../cli/examination.js';
import { pinName } from '../../flow/pins.js';
import type { LedPart } from './part.js';

async function checkLed(doctor: Doctor, led: LedPart, all: readonly LedPart[]): Promise<void> {
  const release = doctor.link.pins.claim('the doctor', [[led.pin, 'output']]);
  doctor.link.write(led.pin, 1);
  const answer = await doctor.prompt.ask(
    `Is ${led.label} lit, and no other LED? [Y/n, or the name of the one that is]`,
  );
  release();
  const other = all.find((each) => each !== led && each.label.toLowerCase() === answer.toLowerCase());
  if (other)
    doctor.tell(false, `swapped: ${other.label} is wired to ${pinName(led.pin)}, where ${led.label} belongs`);
  else if (isYes(answer) || answer.toLowerCase() === led.label.toLowerCase())
    doctor.tell(true, `${titleOf(led)} lights`);
  else
    doctor.tell(false, `${titleOf(led)} does not light: check its wire, and that its long leg faces the pin`);
}

export default async function check(doctor: Doctor, parts: LedPart[]): Promise<void> {
  for (const part of parts) await checkLed(doctor, part, parts);
}
