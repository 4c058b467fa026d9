import { EventEmitter } from 'node:events';
import type { PinClaim } from '../flow/claims.js';
import { ONE_LCD_AT_MOST } from '../flow/parts.js';
import { I2C_PINS, isOutput, type ClaimUse, type PinUse } from '../flow/pins.js';
import { BoardState, UNUSED_PIN } from './board-state.js';
import { Bus, type BusOwner } from './bus.js';
import type { Capabilities, Pinout } from './capabilities.js';
import type { Channel } from './channel.js';
import { Connector, type ConnectorListener } from './connector.js';
import type { Device } from './device.js';
import { Inputs, type InputListener } from './inputs.js';
import { BLANK } from './lcd-memory.js';
import { isSameMessage, LCD_OFF, lcdSetUp } from './lcd-messages.js';
import { Outbox } from './outbox.js';
import { PinClaims } from './pin-claims.js';
import { ARCADE, split7 } from './protocol.js';
import { Schedule } from './schedule.js';
import { Session, type SessionListener } from './session.js';
import { StandardSession, type StandardListener } from './standard-session.js';
import type { LinkState } from './view.js';
import { Waiters } from './waiters.js';
import type { Watch } from './watch.js';

export type Release = () => void;

export const NO_LCD =
  'no LCD answers at 0x27 or 0x3F, or at the 14 other addresses; check its wires to A4 and A5';
/** For flows that were stopped, and not started again. */
const LONGEST_HOLD_MS = 20_000;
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
  implements ConnectorListener, SessionListener, StandardListener, BusOwner
{
  readonly wanted = new BoardState();
  readonly inputs = new Inputs();
  readonly claims = new PinClaims();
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
  private readonly heldPins = new Set<number>();
  /** Without `pins` it has a backpack. */
  private lcd?: { pins?: readonly number[]; users: number };
  private i2cDevices: readonly number[] = [];
  private holding?: NodeJS.Timeout;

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

  /** Throws, and takes none of them, if another node has one of the pins. */
  claim(owner: string, uses: readonly (readonly [pin: number, use: ClaimUse])[]): Release {
    return this.claimAll(uses.map(([pin, use]) => ({ pin, use, owner })));
  }

  claimAll(claims: readonly PinClaim[]): Release {
    this.claims.add(claims);
    for (const { pin, use: claimed } of claims) {
      const use = claimed === 'tone' ? 'output' : claimed === 'data' ? 'unused' : claimed;
      if (this.takeOver(pin) || this.wanted.pin(pin).use !== use)
        this.wanted.setPin(pin, { ...UNUSED_PIN, use });
    }
    this.changed();
    return () => {
      this.claims.remove(claims);
      for (const { pin } of claims) if (!this.claims.useOf(pin)) this.wanted.setPin(pin, UNUSED_PIN);
      this.changed();
    };
  }

  /** The pin is driven from its first `write` on. Once released it keeps its level for a node that a deploy may bring. */
  claimOutput(claim: PinClaim): Release {
    const { pin, use } = claim;
    this.claims.add([claim]);
    this.takeOver(pin);
    if (this.wanted.pin(pin).use !== use) this.wanted.setPin(pin, UNUSED_PIN);
    this.changed();
    return () => {
      this.claims.remove([claim]);
      if (this.claims.useOf(pin)) return;
      this.heldPins.add(pin);
      clearTimeout(this.holding);
      this.holding = setTimeout(() => this.letGo(), LONGEST_HOLD_MS);
    };
  }

  /** Of the outputs that no node has claimed again. */
  letGo(): void {
    clearTimeout(this.holding);
    for (const pin of this.heldPins) this.wanted.setPin(pin, UNUSED_PIN);
    this.heldPins.clear();
    this.changed();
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

  /** The display keeps running after its release, so that a deploy does not restart it. */
  claimLcd(owner: string, pins?: readonly number[]): Release {
    if (this.lcd?.users && String(this.lcd.pins) !== String(pins)) throw new Error(ONE_LCD_AT_MOST);
    const claims = (pins ?? I2C_PINS).map((pin): PinClaim => ({ pin, use: pins ? 'output' : 'i2c', owner }));
    this.claims.add(claims);
    for (const { pin } of claims) if (this.heldPins.delete(pin)) this.wanted.setPin(pin, UNUSED_PIN);
    const lcd = (this.lcd = this.lcd?.users ? this.lcd : { pins, users: 0 });
    lcd.users++;
    this.followLcd();
    this.changed();
    return () => {
      lcd.users--;
      this.claims.remove(claims);
      this.show(this.wanted.cells.map(() => BLANK));
    };
  }

  /** A4 and A5, for a node that uses `bus`. The sketch takes them for each transfer, so nothing is set up. */
  claimBus(claims: readonly PinClaim[]): Release {
    this.claims.add(claims);
    for (const { pin } of claims) {
      // A backpack that no node uses any more can stay, and a parallel LCD on these pins cannot.
      if (this.lcd?.pins ? this.takeOver(pin) : this.heldPins.delete(pin))
        this.wanted.setPin(pin, UNUSED_PIN);
    }
    this.changed();
    return () => this.claims.remove(claims);
  }

  /** The addresses that the flow's own nodes talk to, where no backpack is looked for. */
  setI2cDevices(addresses: readonly number[]): void {
    this.i2cDevices = addresses;
    if (this.followLcd()) this.changed();
  }

  /** The first value follows once the board has confirmed the pin's mode. */
  watch(pin: number, listener: InputListener): Release {
    const release = this.inputs.watch(pin, ++this.revision, listener);
    this.session?.mark();
    return release;
  }

  write(pin: number, value: number, pulsePeriodMs = 0): void {
    this.wanted.setPin(pin, { use: this.claims.useOf(pin) as PinUse, value, pulsePeriodMs });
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
    clearTimeout(this.holding);
    this.bus.clear();
    this.endSession();
    await this.connector.close();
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

  /** True if the pin was held. It is also taken from an LCD that no node uses any more. */
  private takeOver(pin: number): boolean {
    if (this.lcd?.users === 0 && (this.lcd.pins ?? I2C_PINS).includes(pin)) this.lcd = undefined;
    this.followLcd();
    return this.heldPins.delete(pin);
  }

  /** True if the LCD is to be set up in another way. */
  private followLcd(): boolean {
    const setUp = this.lcd ? lcdSetUp(this.lcd.pins, this.i2cDevices) : LCD_OFF;
    if (isSameMessage(setUp, this.wanted.lcd)) return false;
    this.wanted.lcd = setUp;
    this.lcdAddress = undefined;
    if (this.isLcdMissing) {
      this.isLcdMissing = false;
      this.emit('status');
    }
    return true;
  }

  private setPinout(pinout: Pinout | undefined): void {
    if (JSON.stringify(pinout) === JSON.stringify(this.pinout)) return;
    this.emit('pinoutEnds');
    this.heldPins.clear();
    this.wanted.forgetPins();
    if (pinout !== 'ours') this.lcd = undefined;
    this.followLcd();
    this.pinout = pinout;
    this.emit('pinoutBegins');
  }

  private askForReport(): boolean {
    if (!this.isUp || !(this.session instanceof Session) || !this.session.isAwake) return false;
    this.session.mark();
    return true;
  }

  private changed(): void {
    this.revision++;
    this.session?.sync();
    this.emit('change');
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
