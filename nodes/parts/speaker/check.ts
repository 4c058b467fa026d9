import type { Doctor } from '../../cli/examination.js';
import { pinName } from '../../flow/pins.js';
import type { SpeakerPart } from './part.js';

async function checkSpeaker(doctor: Doctor, pin: number): Promise<void> {
  doctor.link.pins.claim('the doctor', [[pin, 'tone']]);
  doctor.link.playNote(pin, 880, 600);
  const isHeard = await doctor.confirm('Did the speaker beep?');
  doctor.tell(
    isHeard,
    `the speaker (${pinName(pin)}) ${isHeard ? 'beeps' : 'is silent: check its wire and resistor'}`,
  );
}

export default async function check(doctor: Doctor, parts: SpeakerPart[]): Promise<void> {
  for (const part of parts) await checkSpeaker(doctor, part.pin);
}
