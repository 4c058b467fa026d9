import { EventEmitter } from 'node:events';
import firmataIo, { type Firmata } from 'firmata-io';
import { A0, PIN_COUNT } from '../wiring/pins.js';
import { Framer } from './framer.js';
import { DECODER_INPUT, KEYPAD_INPUT } from './inputs.js';
import { ARCADE, BYTE_MS, FIRMATA, REPORT_LENGTHS, WAKE_UP_BYTES } from './protocol.js';

const { START_SYSEX, END_SYSEX, REPORT_VERSION, REPORT_FIRMWARE } = FIRMATA;
/** An FTDI adapter may hold bytes back for 16 ms. */
const TAIL_MS = 20;
const SHORTEST_FIRMWARE_REPORT = 5;
const ANALOG_PINS = Array.from({ length: PIN_COUNT - A0 }, (_, channel) => A0 + channel);

export type Firmware = Firmata['firmware'];

interface ChannelEvents {
  firmware: [Firmware];
  input: [pin: number, value: number];
  sysex: [command: number, data: number[]];
  damage: [];
}

/** Firmata over an open port. It keeps from firmata-io the messages that would make it throw. */
export class Channel extends EventEmitter<ChannelEvents> {
  readonly firmata: Firmata;
  keypadRows?: number;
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
    // Only our sketch is ever driven, and its pins are known.
    const options = { skipCapabilities: true, pinCount: PIN_COUNT, analogPins: ANALOG_PINS };
    this.firmata = new firmataIo.Firmata(this.transport, options);
    clearTimeout(this.firmata.reportVersionTimeoutId);
    this.firmata.on('digital-read', ({ pin, value }: { pin: number; value: number }) => {
      this.emit('input', pin, value);
    });
    this.firmata.on('analog-read', ({ pin, value }: { pin: number; value: number }) => {
      this.emit('input', A0 + pin, value);
    });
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

  /** Must precede whatever is sent to a board that may be asleep. */
  rouse(): void {
    this.write(WAKE_UP_BYTES);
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
    const [status, command = 0] = message;
    if (status !== START_SYSEX) {
      this.transport.emit('data', message);
    } else if (command !== REPORT_FIRMWARE) {
      this.routeReport(command, message.slice(2, -1));
    } else if (message.length >= SHORTEST_FIRMWARE_REPORT && message.length % 2 === 1) {
      this.transport.emit('data', message);
      if (this.firmata.isReady) this.emit('firmware', this.firmata.firmware);
    }
  }

  private routeReport(command: number, data: number[]): void {
    // One that has lost a byte is still well framed, and would read as another.
    if (data.length !== (command === ARCADE.KEYPAD ? this.keypadRows : REPORT_LENGTHS[command])) {
      this.emit('damage');
    } else if (command === ARCADE.KEYPAD || command === ARCADE.DECODER) {
      // Seven rows of seven bits fit in one number.
      const value = data.reduceRight((rest, bits) => rest * 128 + bits, 0);
      this.emit('input', command === ARCADE.KEYPAD ? KEYPAD_INPUT : DECODER_INPUT, value);
    } else {
      this.emit('sysex', command, data);
    }
  }
}
