import { EventEmitter } from 'node:events';
import { attempt } from '../flow/attempt.js';
import { A0, ALL_PIN_COUNT, PWM_PINS } from '../flow/pins.js';
import { BLANK, LCD_CELLS, LCD_LINE_CELLS } from './lcd-memory.js';
import { printable, sketchNameIn, type SketchName } from './sketch-lines.js';

/** As in watch.h. A bootloader takes none of these letters for a command. */
export const ASK = {
  pins: 'h',
  cells: ['i', 'j'],
  pots: 'k',
  boardId: 'm',
  game: 'n',
} as const;

const BEAT_MS = 50;
/** Longer than a bootloader takes, so that the reset button is no fault. Counted in beats, as a host may stall. */
const MISSED_BEATS_ALLOWED = 60;
const MOST_VARIABLES = 16;
const END_OF_VARIABLES = 'flow.';

/** JSON reads "1e999" as Infinity, which no variable on the chip holds. */
const finite = (_key: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isFinite(value) ? undefined : value;

interface WatchEvents {
  /** What can be seen on the board has changed. */
  change: [];
  /** `phase` and `variables` are of the same moment. */
  variables: [];
  pins: [];
  /** `isAsleep` has changed. */
  power: [];
  beat: [];
  line: [string];
  /** The chip has started again, perhaps with another sketch. */
  restart: [];
  silent: [];
}

/** Follows a board that plays a compiled game by itself. It only asks, and drives nothing. */
export class Watch extends EventEmitter<WatchEvents> {
  readonly cells = new Array<number>(LCD_CELLS).fill(BLANK);
  /** By pin, from 0 to 1: a level, or a PWM's duty. */
  levels = new Array<number>(ALL_PIN_COUNT).fill(0);
  readonly turned = new Array<number>(ALL_PIN_COUNT).fill(0);
  isAsleep = false;
  phase?: string;
  variables = new Map<string, unknown>();
  countdown?: { totalMs: number; endsAtMs: number };
  /** The last one that the sketch has printed. */
  error?: string;

  private readonly heartbeat = setInterval(() => this.beat(), BEAT_MS);
  /** The list of variables that is on its way, and the phase in which it began. */
  private coming?: { phase?: string; values: Map<string, unknown> };
  private beats = 0;
  private missedBeats = 0;

  constructor(
    public sketch: SketchName,
    private readonly write: (bytes: Uint8Array) => void,
  ) {
    super();
  }

  send(text: string): void {
    this.write(Buffer.from(text, 'ascii'));
  }

  end(): void {
    clearInterval(this.heartbeat);
    this.removeAllListeners();
  }

  hear(line: string): void {
    const before = this.look;
    const [, word = line, rest = ''] = /^(\S+) (.*)$/s.exec(line) ?? [];
    if (word === 'pins') this.takePins(rest);
    else if (word === 'cells') this.takeCells(rest);
    else if (word === 'pot') this.takePot(rest);
    else if (line.startsWith(END_OF_VARIABLES)) this.takeVariable(line.slice(END_OF_VARIABLES.length));
    else if (word === 'phase') [this.phase, this.countdown] = [printable(rest), undefined];
    else if (word === 'countdown' && /^\d{1,8}$/.test(rest))
      this.countdown = { totalMs: Number(rest), endsAtMs: performance.now() + Number(rest) };
    else if (line === 'asleep' || line === 'awake') this.setAsleep(line === 'asleep');
    else if (word === 'error:') this.error = printable(rest);
    else if (word === 'sketch') this.takeName(line);
    else this.emit('line', line);
    if (this.look !== before) this.emit('change');
  }

  private get look(): string {
    return [this.cells, this.levels, this.turned, this.isAsleep, this.error].join();
  }

  private beat(): void {
    // A chip that sleeps powers down if this computer stalls, and answers again after a press.
    if (this.missedBeats++ >= MISSED_BEATS_ALLOWED && !this.isAsleep) return void this.emit('silent');
    this.send(ASK.pins + (this.beats++ % 2 ? ASK.cells[1] + ASK.pots : ASK.cells[0]));
    this.emit('beat');
  }

  private setAsleep(isAsleep: boolean): void {
    if (isAsleep === this.isAsleep) return;
    this.isAsleep = isAsleep;
    this.emit('power');
  }

  private takeName(line: string): void {
    const sketch = sketchNameIn(line);
    if (!sketch) return;
    [this.sketch, this.error, this.coming] = [sketch, undefined, undefined];
    this.variables = new Map();
    this.setAsleep(false);
    this.emit('restart');
  }

  private takePins(hex: string): void {
    if (!/^[\da-f]{18}$/.test(hex)) return;
    const [portC = 0, portB = 0, portD = 0, ...duties] = Buffer.from(hex, 'hex');
    const high = portD | ((portB & 0x3f) << 8) | ((portC & 0x3f) << A0);
    this.levels = this.levels.map(
      (_, pin) => (duties[PWM_PINS.indexOf(pin)] ?? 0) / 255 || (high >> pin) & 1,
    );
    this.missedBeats = 0;
    this.emit('pins');
  }

  private takeCells(text: string): void {
    const [, half, cells = ''] = /^([12]) (.{40})$/s.exec(text) ?? [];
    if (half)
      this.cells.splice((Number(half) - 1) * LCD_LINE_CELLS, LCD_LINE_CELLS, ...Buffer.from(cells, 'latin1'));
  }

  private takeVariable(text: string): void {
    const { phase, values } = (this.coming ??= { phase: this.phase, values: new Map() });
    const [, name, value = ''] = /^(\w+)=(.*)$/s.exec(text) ?? [];
    const isText = value.startsWith('"');
    if (name && values.size < MOST_VARIABLES)
      values.set(
        name,
        isText ? printable(value.slice(1, -1)) : attempt((): unknown => JSON.parse(value, finite)),
      );
    if (text !== '') return;
    this.coming = undefined;
    if (phase !== this.phase) return;
    this.variables = values;
    this.emit('variables');
  }

  private takePot(text: string): void {
    const [, channel, value] = /^A([0-7]): (\d{1,4})$/.exec(text) ?? [];
    if (channel) this.turned[A0 + Number(channel)] = Math.min(1023, Number(value));
  }
}
