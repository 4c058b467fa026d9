import { setTimeout as delay } from 'node:timers/promises';
import { titleOf, type Doctor } from '../../cli/examination.js';
import type { ServoPart } from './part.js';

/** Near the middle, since an arm that is built into something may not reach its ends. */
const ANGLES = [90, 60, 120, 90];
const MOVE_MS = 400;

async function checkServo(doctor: Doctor, servo: ServoPart): Promise<void> {
  const { link } = doctor;
  if (!(await doctor.confirm(`May ${servo.label} turn between 60 and 120 degrees?`)))
    return doctor.tell(true, `${titleOf(servo)} was not tried`);
  const release = link.pins.claimOutput({ pin: servo.pin, use: 'servo', owner: 'the doctor' });
  for (const angle of ANGLES) {
    link.write(servo.pin, angle);
    await delay(MOVE_MS);
  }
  release();
  link.pins.letGo();
  const hasTurned = await doctor.confirm(`Did ${servo.label} turn to and fro?`);
  const mend =
    'its brown wire goes to GND, the red one to 5 V and the orange one to the pin; if it only twitches, it needs a supply of its own';
  doctor.tell(hasTurned, `${titleOf(servo)} ${hasTurned ? 'turns' : `does not turn: ${mend}`}`);
}

export default async function check(doctor: Doctor, parts: ServoPart[]): Promise<void> {
  for (const part of parts) await checkServo(doctor, part);
}
