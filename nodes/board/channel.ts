import { EventEmitter } from 'node:events';
import firmataIo, { type Firmata } from 'firmata-io';
import { Framer } from './framer.js';
import { BYTE_MS, FIRMATA, split7, WAKE_UP_BYTES } from './protocol.js';
import { readReport, type Report } from './reports.js';

const { START_SYSEX, END_SYSEX, REPORT_VERSION, REPORT_FIRMWARE } = FIRMATA;
/** An FTDI adapter may hold bytes back for 16 ms. */
const TAIL_MS = 20;
const SHORTEST_FIRMWARE_REPORT = 5;
/** All that Firmata can name. firmata-io only keeps a note for each. */
const PINS = { skipCapabilities: true, pinCount: 128, analogPins: [...Array(16).keys()] };

export type Firmware = Firmata['firmware'];

interface ChannelEvents {
  firmware: [Firmware];
  /** Every whole message, for a sketch that is not ours. */
  message: [number[]];
  report: [Report];
  damage: [];
}

/** Firmata over an open port. firmata-io writes the commands and reads the greeting; the reports are ours. */
export class Channel extends EventEmitter<ChannelEvents> {
  readonly firmata: Firmata;
  /** How often the sketch was told to forget everything. */
  resets = 0;
  private readonly transport = Object.assign(new EventEmitter(), {
    write: (bytes: Uint8Array) => this.write(bytes),
  });
  private readonly framer = new Framer(
    (message) => this.route(message),
    () => this.emit('damage'),
  );
  private lineFreeAtMs = 0;
  private tailTimer?: NodeJS.Timeout;

  constructor(private readonly writeToPort: (bytes: Uint8Array) => void) {
    super();
    this.firmata = new firmataIo.Firmata(this.transport, { ...PINS });
    clearTimeout(this.firmata.reportVersionTimeoutId);
  }

  /** How long until the bytes written so far are on the wire. */
  get backlogMs(): number {
    return Math.max(0, this.lineFreeAtMs - performance.now());
  }

  receive(bytes: Uint8Array): void {
    clearTimeout(this.tailTimer);
    this.framer.push(bytes);
    // Else a lost last byte would show only with the next message, when the press is over.
    if (this.framer.isMidMessage) this.tailTimer = setTimeout(() => this.emit('damage'), TAIL_MS);
  }

  sysex(command: number, ...data: number[]): void {
    this.firmata.sysexCommand([command, ...data]);
  }

  reset(): void {
    this.resets++;
    this.firmata.reset();
  }

  /** firmata-io sends nothing for the analog mode. */
  setPinMode(pin: number, mode: number): void {
    this.write(Uint8Array.of(FIRMATA.SET_PIN_MODE, pin, mode));
  }

  setSampling(ms: number): void {
    this.sysex(FIRMATA.SAMPLING_INTERVAL, ...split7(ms, 2));
  }

  /** Must precede whatever is sent to a board that may be asleep. */
  rouse(): void {
    this.write(WAKE_UP_BYTES);
  }

  /** The framer drops the message after a broken one, so let that be one that does not matter. */
  clearLine(): void {
    this.write(Uint8Array.of(REPORT_VERSION));
  }

  askForFirmware(): void {
    this.rouse();
    this.write(Uint8Array.of(REPORT_VERSION, START_SYSEX, REPORT_FIRMWARE, END_SYSEX));
  }

  private write(bytes: Uint8Array): void {
    this.lineFreeAtMs = performance.now() + this.backlogMs + bytes.length * BYTE_MS;
    this.writeToPort(bytes);
  }

  private route(message: number[]): void {
    const [status, command] = message;
    this.emit('message', message);
    if (status === REPORT_VERSION) {
      this.transport.emit('data', message);
    } else if (status !== START_SYSEX || command !== REPORT_FIRMWARE) {
      const report = readReport(message);
      if (report) this.emit('report', report);
      else this.emit('damage');
    } else if (message.length >= SHORTEST_FIRMWARE_REPORT && message.length % 2 === 1) {
      // Any other length makes firmata-io throw.
      this.transport.emit('data', message);
      if (this.firmata.isReady) this.emit('firmware', this.firmata.firmware);
    }
  }
}
