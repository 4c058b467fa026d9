import type { Duplex } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { SerialPort } from 'serialport';
import Stk500 from 'stk500-esm';
import { openSerialPort } from './serial-device.js';

const PAGE_BYTES = 128;
const UNO = {
  name: 'UNO',
  baudRate: 115_200,
  signature: Uint8Array.of(0x1e, 0x95, 0x0f),
  pageSize: PAGE_BYTES,
  timeout: 500,
};
const SYNC_ATTEMPTS = 8;

export type FlashProgress = (step: 'writing' | 'verifying', share: number) => void;

/** An edge on DTR resets an UNO. A port with no such line has had its reset on opening, if any. */
async function resetBoard(port: SerialPort): Promise<void> {
  for (const [isOn, holdMs] of [
    [false, 250],
    [true, 50],
  ] as const) {
    await new Promise((resolve) => port.set({ dtr: isOn, rts: isOn }, resolve));
    await delay(holdMs);
  }
}

/** The library listens for an answer only when a write has called back, and a quick one would be lost. */
function promptStream(port: SerialPort): Duplex {
  return Object.assign(Object.create(null) as Duplex, {
    on: port.on.bind(port),
    removeListener: port.removeListener.bind(port),
    write: (bytes: Uint8Array, written: () => void) => {
      port.write(bytes);
      written();
    },
  });
}

/** An answer has a status byte at each end. */
function bodyOf(answer: Uint8Array): Buffer {
  return Buffer.from(answer.subarray(1, -1));
}

async function program(bootloader: Stk500, image: Buffer, onProgress: FlashProgress): Promise<void> {
  const signature = bodyOf(await bootloader.getSignature());
  if (!signature.equals(UNO.signature))
    throw new Error(`its chip (${signature.toString('hex')}) is not an ATmega328P`);
  await bootloader.enterProgrammingMode();

  for (const step of ['writing', 'verifying'] as const) {
    for (let start = 0; start < image.length; start += PAGE_BYTES) {
      const page = Buffer.alloc(PAGE_BYTES, 0xff);
      image.copy(page, 0, start);
      await bootloader.loadAddress(start / 2);
      if (step === 'writing') await bootloader.loadPage(page);
      // The library reads a page back, but does not compare it.
      else if (!bodyOf(await bootloader.verifyPage(page)).equals(page)) {
        throw new Error(`the page at 0x${start.toString(16)} reads back wrong`);
      }
      onProgress(step, Math.min(1, (start + PAGE_BYTES) / image.length));
    }
  }
  await bootloader.exitProgrammingMode();
}

/** Writes the image through the UNO's bootloader and reads it back. Rejects with a message for the user. */
export async function flashBoard(path: string, image: Buffer, onProgress: FlashProgress): Promise<void> {
  const port = await openSerialPort(path, UNO.baudRate);
  // What the old sketch says is dropped; a lost port shows as a time-out.
  port.on('error', () => undefined).resume();
  const bootloader = new Stk500(promptStream(port), UNO, { quiet: true });
  try {
    await resetBoard(port);
    await bootloader.sync(SYNC_ATTEMPTS).catch(() => {
      throw new Error('no bootloader answers; check that it is an UNO, with nothing wired to D0 and D1');
    });
    await delay(50); // Lets the answers to earlier attempts pass.
    await program(bootloader, image, onProgress);
  } catch (cause) {
    const { message } = cause as Error;
    const reason = message.startsWith('Sending')
      ? 'the board stopped answering; check the cable and flash again'
      : message;
    throw new Error(`${path} could not be flashed: ${reason}`, { cause });
  } finally {
    await new Promise((resolve) => port.close(resolve));
  }
}
