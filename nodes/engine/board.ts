import { EventEmitter } from 'node:events';
import type { Device } from '../board/device.js';
import { barGlyphs } from '../board/lcd-layout.js';
import { Link } from '../board/link.js';
import type { BoardSnapshot, BoardView, LinkState, Touch } from '../board/view.js';
import type { Watch } from '../board/watch.js';
import { Emulator } from '../emulator/emulator.js';
import { attempt } from '../flow/attempt.js';
import { hasOurNodes, modelOf } from '../flow/boards.js';
import type { Flow } from '../flow/flow.js';
import { i2cAddressesOn } from '../flow/i2c.js';
import { partsOfKind, type Part } from '../flow/parts.js';
import type { Model } from '../flow/pinouts.js';
import { ALL_PIN_COUNT, isOutput } from '../flow/pins.js';
import { partsOf } from '../flow/wiring.js';
import { COMMAND } from '../invocation.js';

/** A real board cannot be seen, so its view is what the flow has set and the inputs have said. */
function mirrorOf({ wanted, inputs, state }: Link): BoardView {
  const isOn = state === 'ready';
  const pins = Array.from({ length: ALL_PIN_COUNT }, (_, pin) => ({
    ...wanted.pin(pin),
    read: inputs.values.get(pin),
  }));
  return {
    brightness: pins.map(({ use, value }) => (isOn ? value / (use === 'pwm' ? 255 : 1) : 0)),
    pulsePeriodsMs: pins.map(({ pulsePeriodMs }) => (isOn ? pulsePeriodMs : 0)),
    closed: pins.flatMap(({ use, read }, pin) =>
      read === (use === 'pullup' ? 0 : 1) && use !== 'analog' ? [pin] : [],
    ),
    states: Object.fromEntries(pins.flatMap(({ use, value }, pin) => (isOutput(use) ? [[pin, value]] : []))),
    turned: pins.map(({ read }) => read ?? 0),
    glass: { cells: [...wanted.cells], glyphs: barGlyphs(), backlight: isOn },
    shorts: [],
  };
}

/** A board that plays alone tells what it shows. */
function viewOf({ levels, turned, cells, isAsleep }: Watch, parts: Part[]): BoardView {
  return {
    brightness: levels,
    closed: partsOfKind(parts, 'button').flatMap(({ pin, pullUp }) =>
      levels[pin] === Number(!pullUp) ? pin : [],
    ),
    turned: [...turned],
    glass: { cells: [...cells], glyphs: barGlyphs(), backlight: !isAsleep },
    shorts: [],
  };
}

/** A link, with what a page needs to draw its board and to play on it. */
export class Board extends EventEmitter<{ change: [] }> {
  readonly link: Link;
  readonly emulator?: Emulator;
  private model?: Model;
  private parts: Part[] = [];
  private flowError?: string;
  private emulatedView?: BoardView;
  private isPaused = false;
  private name = '';
  /** The stamp of the sketch that the deployed flow gives. */
  private flowStamp?: string;

  constructor(device: Device, emulator = device instanceof Emulator ? device : undefined) {
    super();
    const changed = (): void => void this.emit('change');
    this.link = new Link(device);
    this.emulator = emulator;
    this.link.on('status', changed);
    if (!this.emulator) this.link.on('change', changed);
    this.emulator?.on('view', (view) => {
      this.emulatedView = view;
      changed();
    });
  }

  get state(): LinkState {
    const { state, watching } = this.link;
    return watching ? (watching.isAsleep ? 'asleep' : 'ready') : state;
  }

  get snapshot(): BoardSnapshot {
    const { problem, watching } = this.link;
    const view = this.emulator ? this.emulatedView : mirrorOf(this.link);
    return {
      state: this.state,
      problem,
      flowError: this.flowError,
      isEmulated: this.emulator !== undefined,
      model: this.model,
      parts: this.parts,
      view,
      ...(this.isPaused && { isPaused: true }),
      ...(watching && {
        isAlone: true,
        view: viewOf(watching, this.parts),
        flowError: watching.error && `The sketch says: ${watching.error}`,
        sketchNotice: this.noticeOf(watching),
      }),
    };
  }

  setFlowStamp(stamp: string): void {
    this.flowStamp = stamp;
    this.emit('change');
  }

  /** Takes its model and its parts from the deployed flow. */
  follow(flow: Flow, name: string): void {
    // The board's nodes show what is wrong with its model.
    const model = attempt(() => modelOf(flow, name));
    this.name = name;
    this.link.setNeedsOurSketch(this.emulator !== undefined || hasOurNodes(flow, name));
    this.link.pins.setI2cDevices(i2cAddressesOn(flow, name));
    this.setWiring(model, partsOf(flow, name));
  }

  setWiring(model: Model | undefined, parts: Part[]): void {
    this.model = model;
    this.parts = parts;
    this.emulator?.send({ type: 'parts', parts });
    this.emit('change');
  }

  setFlowError(flowError: string | undefined): void {
    this.flowError = flowError;
    this.emit('change');
  }

  /** Tells the pages. */
  showPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.emit('change');
  }

  /** Has the emulated chip and its clock stand still, or go on. */
  setStopped(isStopped: boolean): void {
    this.emulator?.send({ type: 'pause', isPaused: isStopped });
    this.link.setStopped(isStopped);
  }

  /** The emulator describes its board only while someone looks. */
  watch(changed: () => void): void {
    this.on('change', changed);
    this.emulator?.send({ type: 'watch', isWatched: true });
  }

  unwatch(changed: () => void): void {
    if (this.off('change', changed).listenerCount('change') > 0) return;
    this.emulatedView = undefined;
    this.emulator?.send({ type: 'watch', isWatched: false });
  }

  touch(touch: Touch): void {
    this.emulator?.send(touch);
  }

  async close(): Promise<void> {
    await this.link.close();
    await this.emulator?.stop();
  }

  private noticeOf({ sketch }: Watch): string | undefined {
    if (this.flowStamp === undefined || sketch.stamp === this.flowStamp) return undefined;
    const command = `${COMMAND} flash ${this.name} --alone`;
    return `The board's sketch of ${sketch.game} is older than the flow, or was made from another. To renew it, stop the arcade and run "${command}".`;
  }
}
