import { COMMAND } from '../invocation.js';
import { Channel, type Firmware } from './channel.js';
import type { Device, Port } from './device.js';
import { ARCADE } from './protocol.js';
import { LineReader, sketchNameIn } from './sketch-lines.js';
import { Watch } from './watch.js';

const RETRY_MS = 250;
/** An UNO's bootloader takes about 1.4 s before the sketch starts, and StandardFirmata blinks for 2.3 s more. */
const PROBES_BEFORE_COMPLAINING = 18;

export interface ConnectorListener {
  /** False if another Firmata sketch will do. */
  readonly needsOurSketch: boolean;
  onRecognised(channel: Channel, isOurs: boolean): void;
  /** The board plays a compiled game by itself. */
  onWatching(watch: Watch): void;
  onProblem(problem: string): void;
}

function objectionTo({ name, version: { major, minor } }: Firmware): string | undefined {
  if (name !== ARCADE.NAME) return `runs ${name.replace(/[^ -~]/g, '?')}, not the arcade sketch`;
  if (major === ARCADE.MAJOR && minor >= ARCADE.MINOR) return undefined;
  return `runs version ${major}.${minor} of the arcade sketch, and ${ARCADE.MAJOR}.${ARCADE.MINOR} is needed`;
}

/** Opens a device, for as long as it takes, and greets it until a sketch that will do or a compiled game answers. */
export class Connector {
  private port?: Port;
  private channel?: Channel;
  private timer?: NodeJS.Timeout;
  private opening?: Promise<void>;
  private isClosed = false;
  private isRecognised = false;
  private isOurs = false;
  private heard: 'nothing' | 'bytes' | 'firmata' = 'nothing';
  private watch?: Watch;
  private lastName?: string;

  constructor(
    private readonly device: Device,
    private readonly listener: ConnectorListener,
  ) {
    this.opening = this.open();
  }

  /** Greets the board again, on the port that is open. */
  greet(probes = 0): void {
    clearTimeout(this.timer);
    this.isRecognised = false;
    this.watch = undefined;
    if (probes === 0) this.heard = 'nothing';
    if (probes === PROBES_BEFORE_COMPLAINING && this.heard !== 'firmata') {
      this.complain(this.heard === 'bytes' ? 'runs another sketch' : 'is silent');
    }
    this.channel?.askForFirmware();
    this.timer = setTimeout(() => this.greet(probes + 1), RETRY_MS);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.opening;
    clearTimeout(this.timer);
    if (this.isRecognised && this.isOurs) {
      this.channel?.rouse();
      this.channel?.sysex(ARCADE.HOST, ARCADE.HOST_LEAVING);
    }
    this.channel = this.watch = undefined;
    await this.port?.close();
  }

  private async open(): Promise<void> {
    const lines = new LineReader((line) => this.onLine(line));
    try {
      const port = await this.device.open({
        onData: (bytes) => {
          if (this.heard === 'nothing') this.heard = 'bytes';
          if (!this.watch) this.channel?.receive(bytes);
          if (!this.isRecognised) lines.push(bytes);
        },
        onLost: (reason) => this.retry(reason),
      });
      this.port = port;
      this.channel = new Channel((bytes) => port.write(bytes)).on('firmware', this.onFirmware);
      if (!this.isClosed) this.greet();
    } catch (error) {
      this.retry((error as Error).message);
    }
  }

  private retry(problem: string): void {
    clearTimeout(this.timer);
    this.port = this.channel = this.watch = undefined;
    this.isRecognised = false;
    if (this.isClosed) return;
    this.listener.onProblem(problem);
    this.timer = setTimeout(() => void (this.opening = this.open()), RETRY_MS);
  }

  private complain(objection: string): void {
    this.listener.onProblem(`the board at ${this.device.description} ${objection}; run "${COMMAND} flash"`);
  }

  /** A compiled game answers each greeting with its name. The line has no checksum, so it must come twice. */
  private onLine(line: string): void {
    if (this.watch) return this.watch.hear(line);
    const [sketch, { port }] = [sketchNameIn(line), this];
    if (!sketch || !port || this.isClosed) return;
    const isConfirmed = line === this.lastName;
    this.lastName = line;
    if (!isConfirmed) return void this.channel?.askForFirmware();
    clearTimeout(this.timer);
    const watch = new Watch(sketch, (bytes) => this.watch === watch && port.write(bytes));
    this.watch = watch;
    this.listener.onWatching(watch);
  }

  private readonly onFirmware = (firmware: Firmware): void => {
    if (this.isRecognised || !this.channel) return;
    this.heard = 'firmata';
    const isOurs = firmware.name === ARCADE.NAME;
    const objection = (isOurs || this.listener.needsOurSketch) && objectionTo(firmware);
    if (objection) {
      this.complain(objection);
      return;
    }
    clearTimeout(this.timer);
    this.isRecognised = true;
    this.isOurs = isOurs;
    this.listener.onRecognised(this.channel, isOurs);
  };
}
