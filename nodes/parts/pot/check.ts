import { titleOf, type Doctor } from '../../cli/examination.js';
import type { PotPart } from './part.js';

const POT_ENDS = { low: 50, high: 973 };

async function checkPot(doctor: Doctor, pot: PotPart): Promise<void> {
  const { values } = doctor.record(pot.pin, 'analog');
  console.log(`Turn ${pot.label} from one end to the other.`);
  const isSwept = await doctor.waitFor(
    () => Math.min(...values) < POT_ENDS.low && Math.max(...values) > POT_ENDS.high,
  );
  const range = `${titleOf(pot)} reads from ${Math.min(...values)} to ${Math.max(...values)}`;
  doctor.tell(
    isSwept,
    isSwept ? range : `${range}, not 0 to 1023: its outer legs go to 5 V and GND, the middle one to the pin`,
  );
}

export default async function check(doctor: Doctor, parts: PotPart[]): Promise<void> {
  for (const part of parts) await checkPot(doctor, part);
}
