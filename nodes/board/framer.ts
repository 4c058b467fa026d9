import { FIRMATA } from './protocol.js';

const { DIGITAL_MESSAGE, ANALOG_MESSAGE, REPORT_VERSION, START_SYSEX, END_SYSEX } = FIRMATA;
const MAX_SYSEX_BYTES = 256;

function startsMessage(byte: number): boolean {
  const kind = byte < START_SYSEX ? byte & 0xf0 : byte;
  return [DIGITAL_MESSAGE, ANALOG_MESSAGE, REPORT_VERSION, START_SYSEX].some((known) => known === kind);
}

/**
 * Cuts the board's bytes into whole messages. firmata-io would fill a message that lost a byte
 * from the next one, and report a press that never was.
 */
export class Framer {
  private message: number[] = [];

  constructor(
    private readonly onMessage: (message: number[]) => void,
    private readonly onDamage: () => void,
  ) {}

  get isMidMessage(): boolean {
    return this.message.length > 0;
  }

  push(bytes: Uint8Array): void {
    let isDamaged = false;
    for (const byte of bytes) {
      const isSysex = this.message[0] === START_SYSEX;
      if (byte & 0x80 && !(isSysex && byte === END_SYSEX)) {
        isDamaged ||= this.message.length > 0 || !startsMessage(byte);
        this.message = startsMessage(byte) ? [byte] : [];
      } else if (this.message.length === 0 || this.message.length === MAX_SYSEX_BYTES) {
        isDamaged = true;
        this.message = [];
      } else {
        this.message.push(byte);
        if (isSysex ? byte === END_SYSEX : this.message.length === 3) this.onMessage(this.message.splice(0));
      }
    }
    if (isDamaged) this.onDamage();
  }
}
