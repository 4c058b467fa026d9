import { BLANK, LCD_CELLS, LCD_LINE_CELLS } from '../board/lcd-memory.js';
import type { GlassView } from '../board/view.js';

const POWER_UP_MS = 40;
const COMMAND_MS = 0.037;
const CLEAR_MS = 1.52;
/** The waits after the first two function sets of "initializing by instruction". */
const START_UP_WAITS_MS = [4.1, 0.1];
const SECOND_LINE_ADDRESS = 0x40;
const GLYPH_BYTES = 64;

/** The LCD controller, wired for four bits. While it is busy, what is written to it is lost. */
export class Hd44780 {
  readonly cells = new Uint8Array(LCD_CELLS).fill(BLANK);
  /** Eight glyphs of eight rows; bit 4 is the left dot. */
  readonly glyphs = new Uint8Array(GLYPH_BYTES);
  isOn = false;
  lostWrites = 0;
  charactersWritten = 0;

  private busyUntilMs: number;
  private isFourBit = false;
  private highNibble?: number;
  private functionSets = 0;
  private memory = this.cells;
  private address = 0;
  private direction = 1;

  constructor(poweredAtMs: number) {
    this.busyUntilMs = poweredAtMs + POWER_UP_MS;
  }

  glass(backlight: boolean): GlassView {
    const cells = Array.from(this.cells, (code) => (this.isOn ? code : BLANK));
    return { cells, glyphs: [...this.glyphs], backlight };
  }

  /** The falling edge of E, with D4 to D7 as the nibble. */
  strobe(nibble: number, isData: boolean, nowMs: number): void {
    if (nowMs < this.busyUntilMs) {
      this.lostWrites++;
    } else if (this.isFourBit && this.highNibble === undefined) {
      this.highNibble = nibble;
    } else {
      const byte = this.highNibble === undefined ? nibble << 4 : (this.highNibble << 4) | nibble;
      this.highNibble = undefined;
      this.busyUntilMs = nowMs + (isData ? this.store(byte) : this.execute(byte));
    }
  }

  private store(byte: number): number {
    if (this.memory === this.cells) this.charactersWritten++;
    this.memory[this.address] = byte;
    this.moveBy(this.direction);
    return COMMAND_MS;
  }

  private moveBy(step: number): void {
    this.address = (this.address + step + this.memory.length) % this.memory.length;
  }

  private moveTo(memory: typeof this.cells, address: number): void {
    this.memory = memory;
    this.address = address % memory.length;
  }

  /** The highest set bit names the instruction. Returns how long it takes. */
  private execute(command: number): number {
    if (command & 0x80) {
      const line = command & SECOND_LINE_ADDRESS ? LCD_LINE_CELLS : 0;
      this.moveTo(this.cells, line + (command & 0x3f));
    } else if (command & 0x40) {
      this.moveTo(this.glyphs, command & 0x3f);
    } else if (command & 0x20) {
      this.isFourBit = !(command & 0x10);
      return START_UP_WAITS_MS[this.functionSets++] ?? COMMAND_MS;
    } else if (command & 0x10) {
      if (!(command & 0x08)) this.moveBy(command & 0x04 ? 1 : -1);
    } else if (command & 0x08) {
      this.isOn = (command & 0x04) !== 0;
    } else if (command & 0x04) {
      this.direction = command & 0x02 ? 1 : -1;
    } else if (command) {
      if (command === 0x01) {
        this.cells.fill(BLANK);
        this.direction = 1;
      }
      this.moveTo(this.cells, 0);
      return CLEAR_MS;
    }
    return COMMAND_MS;
  }
}
