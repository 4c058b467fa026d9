import type { Transfer } from '../../board/bus.js';
import type { Doctor } from '../../cli/examination.js';
import { nameOfDevice, type I2cPart } from './part.js';

/** Of a device that we do not know, only the address is tried, since a read may change it. */
async function checkDevice(doctor: Doctor, part: I2cPart): Promise<void> {
  const asked = part.isLm75 ? { bytes: [0], readCount: 2 } : { bytes: [], readCount: 0 };
  const result = await new Promise<Parameters<Transfer['end']>[0]>((end) =>
    doctor.link.bus.add({ address: part.address, ...asked, end }),
  ).catch((error: Error) => error);
  if (result instanceof Error) return doctor.tell(false, result.message);
  const finding = part.isLm75 ? `reads ${(Buffer.from(result).readInt16BE() >> 7) / 2} °C` : 'answers';
  doctor.tell(true, `the ${nameOfDevice(part)} ${finding}`);
}

export default async function check(doctor: Doctor, parts: I2cPart[]): Promise<void> {
  for (const part of parts) await checkDevice(doctor, part);
}
