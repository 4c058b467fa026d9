import { attachDecoder } from '../../board/keys.js';
import type { Doctor } from '../../cli/examination.js';
import { pinName } from '../../flow/pins.js';
import type { DecoderPart } from './part.js';

async function checkDecoder(doctor: Doctor, decoder: DecoderPart): Promise<void> {
  const presses: number[] = [];
  attachDecoder(doctor.link, 'the doctor', decoder, (codes) => presses.push(...codes));
  const code = await doctor.nextKey('Close any switch of the key encoder.', presses);
  const silence = `the key encoder never raises "data available" (${pinName(decoder.available)})`;
  doctor.tell(code !== undefined, code === undefined ? silence : `the key encoder gives the code ${code}`);
}

export default async function check(doctor: Doctor, parts: DecoderPart[]): Promise<void> {
  for (const part of parts) await checkDecoder(doctor, part);
}
