import { Link } from '../board/link.js';
import { ARCADE } from '../board/protocol.js';
import { SerialDevice, type SerialBoard } from '../board/serial-device.js';
import type { Kind, Part, PartOf } from '../flow/parts.js';
import button from '../parts/button/check.js';
import decoder from '../parts/decoder/check.js';
import i2c from '../parts/i2c/check.js';
import keypad from '../parts/keypad/check.js';
import lcd from '../parts/lcd/check.js';
import led from '../parts/led/check.js';
import pot from '../parts/pot/check.js';
import servo from '../parts/servo/check.js';
import speaker from '../parts/speaker/check.js';
import { Doctor, type PartCheck } from './examination.js';
import type { Prompt } from './prompt.js';

/** In the order in which they are tried. */
const CHECKS: { [K in Exclude<Kind, 'wire'>]: PartCheck<PartOf<K>> } = {
  lcd,
  i2c,
  led,
  button,
  pot,
  speaker,
  servo,
  keypad,
  decoder,
};

/** Walks a person through one real board's wiring. */
export async function checkUp(
  board: SerialBoard,
  { parts, i2cAddresses }: { parts: readonly Part[]; i2cAddresses: readonly number[] },
  prompt: Prompt,
  tell: Doctor['tell'],
): Promise<void> {
  const link = new Link(new SerialDevice(board));
  link.pins.setI2cDevices(i2cAddresses);
  const doctor = new Doctor(link, prompt, tell);
  try {
    await doctor.waitFor(() => link.state !== 'connecting');
    if (link.watching) {
      const { game } = link.watching.sketch;
      return tell(
        true,
        `${link.device.description} opens, and plays ${game} alone, so its parts are not tried`,
      );
    }
    tell(
      link.isUp,
      link.problem ??
        `${link.device.description} opens, and runs sketch ${ARCADE.MAJOR}.${ARCADE.MINOR} or later`,
    );
    if (!link.isUp) return;
    for (const [kind, check] of Object.entries(CHECKS))
      await (check as PartCheck<Part>)(
        doctor,
        parts.filter((part) => part.kind === kind),
      );
    if (link.problem) tell(false, link.problem);
  } finally {
    await link.close();
  }
}
