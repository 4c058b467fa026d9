import { FIRMATA } from './protocol.js';
import { isPortReport, PORT_REPORT_BYTES } from './reports.js';

const { DIGITAL_MESSAGE, ANALOG_MESSAGE, REPORT_VERSION, START_SYSEX, END_SYSEX } = FIRMATA;
/** The capability report of a board with 128 pins fits. */
const MAX_SYSEX_BYTES = 2048;

/** The most bytes of a message that starts with this one; zero if none does. */
function lengthOf(status: number): number {
  if (status === START_SYSEX) return MAX_SYSEX_BYTES;
  if (isPortReport(status)) return PORT_REPORT_BYTES;
  const kind = status & 0xf0;
  return status === REPORT_VERSION || kind === DIGITAL_MESSAGE || kind === ANALOG_MESSAGE ? 3 : 0;
}

/**
 * Cuts the board's bytes into whole messages. One that begins within another is dropped with it,
 * since its first byte may be a data byte that was garbled.
 */
export class Framer {
  private message: number[] = [];
  private isSuspect = false;

  constructor(
    private readonly onMessage: (message: number[]) => void,
    private readonly onDamage: () => void,
  ) {}

  get isMidMessage(): boolean {
    return this.message.length > 0;
  }

  push(bytes: Uint8Array): void {
    let isDamaged = false;
    for (const byte of bytes) if (!this.take(byte)) isDamaged = true;
    if (isDamaged) this.onDamage();
  }

  /** False if the byte does not fit. */
  private take(byte: number): boolean {
    const [status = 0] = this.message;
    const endsSysex = status === START_SYSEX && byte === END_SYSEX;
    if (byte & 0x80 && !endsSysex) {
      this.isSuspect = this.isMidMessage;
      this.message = lengthOf(byte) > 0 ? [byte] : [];
      return this.isMidMessage && !this.isSuspect;
    }
    if (this.message.length === lengthOf(status)) {
      this.message = [];
      return false;
    }
    this.message.push(byte);
    if (status === START_SYSEX ? endsSysex : this.message.length === lengthOf(status)) {
      const message = this.message.splice(0);
      if (!this.isSuspect) this.onMessage(message);
    }
    return true;
  }
}
