import { EventEmitter } from 'node:events';
import { isOutput, type PinUse } from '../flow/pins.js';
import { BoardState, UNUSED_PIN } from './board-state.js';
import { Bus, type BusOwner } from './bus.js';
import type { Capabilities, Pinout } from './capabilities.js';
import type { Channel } from './channel.js';
import { Connector, type ConnectorListener } from './connector.js';
import type { Device } from './device.js';
import { Inputs, type InputListener } from './inputs.js';
import { Outbox } from './outbox.js';
import { PinUsers, type PinUsersListener } from './pin-users.js';
import { ARCADE, split7 } from './protocol.js';
import { Schedule } from './schedule.js';
import { Session, type SessionListener } from './session.js';
import { StandardSession, type StandardListener } from './standard-session.js';
import type { LinkState } from './view.js';
import { Waiters } from './waiters.js';
import type { Watch } from './watch.js';

export type Release = () => void;

export const NO_LCD =
  'no LCD answers at 0x27 or 0x3F; check its wires to A4 and A5, and the Wiring in its settings';
const LCD_RESTARTED = 'the LCD lost its power, and was started again; check its wires to 5 V and GND';

interface LinkEvents {
  /** `state`, `problem` or `isLcdMissing` has changed. */
  status: [];
  /** Something new has gone wrong; retries that fail in the same way are not told. */
  problem: [string];
  up: [];
  down: [];
  /** The board plays a compiled game. The link is not up, and nothing that the flow asks for is sent. */
  watching: [Watch];
  /** A press has ended the sleep. */
  woken: [];
  /** The board has other pins than was thought. Their users let go of the old ones, and then claim the new. */
  pinoutEnds: [];
  pinoutBegins: [];
  string: [string];
  /** An output or input has changed. */
  change: [];
}

/**
 * The flow's handle on one board. It takes requests at any time, and brings the board to the
 * state last asked for whenever there is one: after a start, an unplug, a reset or a lost byte.
 */
export class Link
  extends EventEmitter<LinkEvents>
  implements ConnectorListener, SessionListener, StandardListener, PinUsersListener, BusOwner
{
  readonly wanted = new BoardState();
  readonly inputs = new Inputs();
  readonly pins: PinUsers = new PinUsers(this.wanted, this);
  readonly schedule = new Schedule(() => this.askForReport());
  readonly outbox = new Outbox(() => (this.isUp && this.session?.isAwake ? this.channel : undefined));
  readonly bus: Bus = new Bus(this);
  needsOurSketch = true;
  /** Undefined until a board that may be of any kind has answered. */
  pinout?: Pinout = 'ours';
  state: LinkState = 'connecting';
  problem?: string;
  isLcdMissing = false;
  lcdAddress?: number;
  revision = 0;
  watching?: Watch;

  private readonly connector: Connector;
  private readonly draws = new Waiters();
  private channel?: Channel;
  private session?: Session | StandardSession;

  constructor(readonly device: Device) {
    super();
    this.setMaxListeners(0); // Every node of the board shows its status.
    this.connector = new Connector(device, this);
  }

  get isUp(): boolean {
    return this.state === 'ready' || this.state === 'asleep';
  }

  get openChannel(): Channel | undefined {
    const listens = this.isUp && this.session instanceof Session && this.session.isAwake;
    return listens && !this.schedule.clock.isStopped ? this.channel : undefined;
  }

  get whyOutOfReach(): string | undefined {
    if (this.state === 'down') return this.problem;
    if (this.state === 'watching') return 'the board plays alone';
    return this.state === 'asleep' && this.wanted.wakePins ? 'the board is asleep' : undefined;
  }

  get isDrawn(): boolean {
    return this.isUp && this.session?.isLcdDrawn === true;
  }

  get isSendingLcd(): boolean {
    return this.session?.isSendingLcd === true;
  }

  /** For an emulated board whose chip stands still, or goes on again. */
  setStopped(isStopped: boolean): void {
    this.schedule.clock.setStopped(isStopped);
    if (isStopped) return;
    this.session?.sync();
    // Short steps can all fall between two beats, and the sketch would give up on its host.
    this.askForReport();
  }

  /** False for a board on which only the stock nodes work. Any Firmata sketch will then do. */
  setNeedsOurSketch(needsOurSketch: boolean): void {
    if (this.needsOurSketch && !needsOurSketch && !this.session) this.setPinout(undefined);
    this.needsOurSketch = needsOurSketch;
    if (!needsOurSketch) return;
    if (this.session instanceof StandardSession) this.onEnded("the flow now needs the arcade's own sketch");
    this.setPinout('ours');
  }

  /** Every output goes low, and a servo is let go. */
  reset(): void {
    for (const pin of this.wanted.touchedPins) {
      const { use } = this.wanted.pin(pin);
      if (isOutput(use)) this.wanted.setPin(pin, use === 'servo' ? UNUSED_PIN : { ...UNUSED_PIN, use });
    }
    this.session?.reset();
    this.changed();
  }

  setInterval(ms: number | undefined): void {
    this.wanted.intervalMs = ms;
    this.changed();
  }

  /** Sets up the board's one keypad or one decoder, on pins that are claimed already. */
  setUpKeys(kind: 'keypad' | 'decoder', data: readonly number[]): Release {
    if (this.wanted[kind]) throw new Error(`a board has one ${kind} at most`);
    this.wanted[kind] = data;
    this.changed();
    return () => {
      this.wanted[kind] = undefined;
      this.changed();
    };
  }

  /** A note is for now or never, so one for a board that is away, asleep or stopped is dropped. */
  playNote(pin: number, hz: number, ms: number): void {
    if (this.session?.isAwake && !this.schedule.clock.isStopped)
      this.channel?.sysex(ARCADE.TONE, pin, ...split7(Math.round(hz), 2), ...split7(ms, 2));
  }

  /** The first value follows once the board has confirmed the pin's mode. */
  watch(pin: number, listener: InputListener): Release {
    const release = this.inputs.watch(pin, ++this.revision, listener);
    this.session?.mark();
    return release;
  }

  write(pin: number, value: number, pulsePeriodMs = 0): void {
    this.wanted.setPin(pin, { use: this.pins.claims.useOf(pin) as PinUse, value, pulsePeriodMs });
    this.changed();
  }

  show(cells: Uint8Array): void {
    this.wanted.cells = cells;
    this.changed();
  }

  /** For a glass that is not drawn yet: calls back when it shows what was last given to `show`. */
  whenDrawn(callback: () => void): Release {
    return this.draws.add(this.revision, callback);
  }

  sleep(wakePins: readonly number[]): void {
    this.wanted.wakePins = wakePins;
    this.changed();
  }

  wake(): void {
    this.wanted.wakePins = undefined;
    this.changed();
  }

  /** Has the sketch turn its outputs off, and closes the port. */
  async close(): Promise<void> {
    this.pins.close();
    this.bus.clear();
    this.endSession();
    await this.connector.close();
  }

  /** Something in `wanted` is new. */
  changed(): void {
    this.revision++;
    this.session?.sync();
    this.emit('change');
  }

  onOtherLcd(): void {
    this.lcdAddress = undefined;
    if (!this.isLcdMissing) return;
    this.isLcdMissing = false;
    this.emit('status');
  }

  onRecognised(channel: Channel, isOurs: boolean): void {
    if (isOurs) this.setPinout('ours');
    this.channel = channel;
    this.session = new (isOurs ? Session : StandardSession)(channel, this.wanted, this);
  }

  onCapabilities(capabilities: Capabilities): void {
    this.setPinout(capabilities);
  }

  onString(text: string): void {
    this.emit('string', text);
  }

  onWatching(watch: Watch): void {
    this.watching = watch;
    watch.on('change', () => this.emit('change'));
    watch.on('power', () => this.emit('status'));
    watch.on('silent', () => this.onEnded('the board has stopped answering'));
    this.setStatus('watching');
    this.emit('watching', watch);
  }

  onProblem(problem: string): void {
    const wasUp = this.isUp;
    this.endSession();
    this.setStatus('down', problem);
    if (wasUp) this.emit('down');
    this.schedule.setTimer();
  }

  onEnded(reason: string): void {
    this.onProblem(reason);
    this.connector.greet();
  }

  onMarked(revision: number): void {
    if (!this.isUp) {
      this.setStatus('ready');
      this.emit('up');
      if (this.session?.isLcdDrawn) this.draws.releaseUpTo(this.revision);
    }
    this.inputs.settleUpTo(revision);
    this.outbox.flush();
  }

  onDrawn(revision: number): void {
    this.draws.releaseUpTo(revision);
  }

  onLcdFound(address: number | undefined): void {
    this.lcdAddress = address;
    if (this.isLcdMissing === (address === undefined)) return;
    this.isLcdMissing = !this.isLcdMissing;
    this.emit('status');
    if (this.isLcdMissing) this.emit('problem', NO_LCD);
  }

  onLcdRestarted(): void {
    this.emit('problem', LCD_RESTARTED);
  }

  onExchange(data: readonly number[]): void {
    this.bus.onReport(data);
  }

  onAsleep(): void {
    this.setStatus('asleep');
  }

  onAwake(byPress: boolean): void {
    if (this.isUp) this.setStatus('ready');
    if (!byPress) return;
    this.wanted.wakePins = undefined;
    this.emit('woken');
  }

  onInput(input: number, value: number): void {
    this.inputs.report(input, value, this.state === 'asleep' ? 'waking' : 'live');
    this.emit('change');
  }

  private setPinout(pinout: Pinout | undefined): void {
    if (JSON.stringify(pinout) === JSON.stringify(this.pinout)) return;
    this.emit('pinoutEnds');
    this.pins.forget();
    this.pinout = pinout;
    this.emit('pinoutBegins');
  }

  private askForReport(): boolean {
    if (!this.isUp || !(this.session instanceof Session) || !this.session.isAwake) return false;
    this.session.mark();
    return true;
  }

  private endSession(): void {
    this.session?.end();
    this.watching?.end();
    this.session = this.channel = this.watching = undefined;
    this.inputs.unsettle();
  }

  private setStatus(state: LinkState, problem?: string): void {
    if (state === this.state && problem === this.problem) return;
    this.state = state;
    this.problem = problem;
    this.emit('status');
    if (problem) this.emit('problem', problem);
    this.bus.follow();
  }
}
