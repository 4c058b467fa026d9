import { setTimeout as delay } from 'node:timers/promises';
import { Emulator } from '../../dist/emulator/emulator.js';
import { Threads } from '../../dist/emulator/threads.js';
import { LiveBoard } from '../support/live-board.js';
import { nowMs } from './timing.js';

/** Enough for a p99 to rest on ten samples. */
export const PRESSES = 1000;

const threads = new Threads(new URL('probe-worker.js', import.meta.url));

export class ProbedEmulator extends Emulator {
  constructor() {
    super(threads);
    this.port.on('message', ({ type, result }) => type === 'probe' && this.onResult(result));
  }
}

/** A live board with the stopwatches of probe-worker.js. */
export class ProbedBoard extends LiveBoard {
  newEmulator() {
    return new ProbedEmulator();
  }

  probe(name, options) {
    this.emulator.send({ type: 'probe', name, ...options });
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, 5000, new Error(`no result from ${name}; the LCD has "${this.text}"`));
      this.emulator.onResult = (result) => (clearTimeout(timer), resolve(result));
    });
  }

  /** Each press comes at a new moment of whatever `before` sets off. A twentieth more go first, untimed. */
  async pressTimes(count, before = () => undefined) {
    const times = [];
    for (let index = 0; index < Math.floor(count * 1.05); index++) {
      before(index);
      times.push(await this.probe('pressToLed', { button: 3, led: 12, delayMs: (index * 6.18) % 10 }));
      await delay(16);
      this.setButton(3, false);
      await delay(18);
    }
    return times.slice(-count);
  }

  /** Full screens that differ from the last in every cell. */
  async screenTimes(count, draw) {
    const screens = [];
    for (let index = 0; index < count; index++) {
      const drawn = this.probe('characters', { count: 80 });
      await delay(5);
      const startMs = nowMs();
      draw(fullScreen(index));
      const { doneAtMs, eachMs } = await drawn;
      screens.push({ wholeMs: doneAtMs - startMs, eachMs });
      await delay(20);
    }
    return screens;
  }

  /** The emulator thread's share of one core, in percent. */
  async cpuShareDuring(activity) {
    const [startMs, startCpuMs] = [nowMs(), await this.probe('threadCpuMs')];
    await activity();
    return (((await this.probe('threadCpuMs')) - startCpuMs) / (nowMs() - startMs)) * 100;
  }
}

export function fullScreen(index) {
  return Array.from({ length: 80 }, (_, cell) => String.fromCharCode(97 + ((cell + index) % 26))).join('');
}
