// A board that runs StandardFirmata, or another sketch that keeps to the plain protocol.

import { COMMAND } from '../invocation.js';
import { UNUSED_PIN, type BoardState, type PinState } from './board-state.js';
import { capabilitiesIn, type Capabilities } from './capabilities.js';
import type { Channel } from './channel.js';
import type { Inputs } from './inputs.js';
import { FIRMATA, join7, PIN_MODES, PINS_PER_PORT } from './protocol.js';
import { HEARTBEAT_MS, MISSED_BEATS_ALLOWED } from './session.js';

/** A Mega's capability report is on the wire for 0.15 s, and a board that has just started answers old greetings first. */
const BEATS_BETWEEN_QUESTIONS = 3;
const BEATS_TO_REPORT_PINS = 4 * BEATS_BETWEEN_QUESTIONS;
const FULL_DUTY = 255;

export interface StandardListener {
  readonly revision: number;
  readonly inputs: Inputs;
  onCapabilities(capabilities: Capabilities): void;
  onInput(input: number, value: number): void;
  onString(text: string): void;
  onMarked(revision: number): void;
  onEnded(reason: string): void;
}

const portOf = (pin: number): number => Math.floor(pin / PINS_PER_PORT);
const isRead = ({ use }: PinState): boolean => use === 'input' || use === 'pullup';

/** Keeps it in the state that the flow wants. The protocol has no digest, so each beat checks one pin. */
export class StandardSession {
  readonly isAwake = true;
  readonly isLcdDrawn = false;
  readonly isSendingLcd = false;
  private capabilities?: Capabilities;
  private capabilityReport: number[] = [];
  private readonly sent = new Map<number, PinState>();
  /** As each port was last reported. */
  private readonly levels = new Map<number, number>();
  /** The inputs that were set up before the last beat, and those since. */
  private unheard: [number[], number[]] = [[], []];
  private sentIntervalMs?: number;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private beats = 0;
  private missedBeats = 0;
  /** The pin whose mode was last asked for, as it was then. */
  private asked?: { pin: number; state: PinState };

  constructor(
    private readonly channel: Channel,
    private readonly wanted: BoardState,
    private readonly listener: StandardListener,
  ) {
    channel.on('message', this.onMessage);
    this.askForPins();
  }

  end(): void {
    clearInterval(this.heartbeat);
    this.channel.off('message', this.onMessage);
  }

  sync(): void {
    if (!this.capabilities) return;
    const { samplingMs } = this.wanted;
    if (samplingMs !== this.sentIntervalMs) this.channel.setSampling((this.sentIntervalMs = samplingMs));
    for (const pin of this.wanted.touchedPins) this.writePin(pin);
  }

  /** Its reports come in the order of the requests, and say nothing of them. */
  mark(): void {
    if (this.capabilities) this.listener.onMarked(this.listener.revision);
  }

  reset(): void {
    this.channel.firmata.reset();
    this.restore();
  }

  private restore(): void {
    this.sent.clear();
    this.sentIntervalMs = undefined;
    this.sync();
  }

  private askForPins(): void {
    this.channel.sysex(FIRMATA.CAPABILITY_QUERY);
    this.channel.sysex(FIRMATA.ANALOG_MAPPING_QUERY);
  }

  private waitForPins(): void {
    if (this.beats === BEATS_TO_REPORT_PINS)
      return this.listener.onEnded(
        `the board's Firmata sketch does not say which pins it has; upload StandardFirmata, or run "${COMMAND} flash"`,
      );
    this.channel.clearLine();
    if (this.beats % BEATS_BETWEEN_QUESTIONS === 0) this.askForPins();
  }

  private writePin(pin: number): void {
    const [wanted, sent] = [this.wanted.pin(pin), this.sent.get(pin)];
    if (wanted === sent || !this.capabilities?.modes[pin]) return;
    if (wanted.use !== sent?.use) this.writeMode(pin, wanted, sent ?? UNUSED_PIN);
    this.sent.set(pin, wanted);
    this.writeValue(pin, wanted);
  }

  /** No mode lets go of a pin. Before version 2.5 none pulls it up either: that is done by writing a 1 to an input. */
  private modeOf(pin: number, { use }: PinState): number {
    return this.has(pin, use) ? PIN_MODES[use] : PIN_MODES.input;
  }

  private has(pin: number, use: PinState['use']): boolean {
    return this.capabilities?.modes[pin]?.includes(PIN_MODES[use]) === true;
  }

  private writeMode(pin: number, wanted: PinState, sent: PinState): void {
    const { channel } = this;
    // The sketch leaves the timer on the pin, where it would overrule a later output.
    if (sent.use === 'pwm' && sent.value < FULL_DUTY) channel.firmata.pwmWrite(pin, 0);
    // A 1 for an input would turn its pull-up on with the next message for its port.
    channel.firmata.updateDigitalPort(pin, 0);
    // An output starts at the level to which it was pulled.
    if (wanted.use === 'output' && wanted.value && this.has(pin, 'pullup'))
      channel.setPinMode(pin, PIN_MODES.pullup);
    channel.setPinMode(pin, this.modeOf(pin, wanted));
    this.listener.inputs.values.delete(pin);
    this.unheard[1].push(pin);
  }

  /** For an input, it asks for the value. */
  private writeValue(pin: number, state: PinState): void {
    const { firmata } = this.channel;
    if (state.use === 'pullup' && !this.has(pin, 'pullup')) firmata.digitalWrite(pin, 1);
    if (state.use === 'output') firmata.digitalWrite(pin, state.value);
    else if (state.use === 'pwm' || state.use === 'servo') firmata.pwmWrite(pin, state.value);
    else if (state.use === 'analog') firmata.reportAnalogPin(this.capabilities?.channels[pin] ?? 0, 1);
    else if (isRead(state)) firmata.reportDigitalPin(pin, 1);
  }

  private beat(): void {
    this.beats++;
    if (!this.capabilities) return this.waitForPins();
    if (this.missedBeats++ === MISSED_BEATS_ALLOWED)
      return this.listener.onEnded('the board has stopped answering');
    this.channel.clearLine();
    // Before version 2.4, a port is reported only when it changes.
    for (const pin of this.unheard[0]) if (!this.listener.inputs.values.has(pin)) this.tellLevel(pin);
    this.unheard = [this.unheard[1], []];
    const used = [...this.sent].filter(([, { use }]) => use !== 'unused');
    const [pin, state] = used[this.beats % used.length] ?? [];
    if (pin === undefined || !state) return;
    this.asked = { pin, state };
    this.writeValue(pin, state);
    this.channel.sysex(FIRMATA.PIN_STATE_QUERY, pin);
  }

  private readonly onMessage = ([status = 0, ...data]: number[]): void => {
    this.missedBeats = 0;
    const [kind, target, value] = [status & 0xf0, status & 0x0f, join7(...data)];
    if (status === FIRMATA.START_SYSEX) this.onSysex(data[0], data.slice(1, -1));
    if (kind === FIRMATA.DIGITAL_MESSAGE) this.levels.set(target, value);
    for (const [pin, state] of this.sent) {
      if (kind === FIRMATA.DIGITAL_MESSAGE && portOf(pin) === target) this.tellLevel(pin);
      if (
        kind === FIRMATA.ANALOG_MESSAGE &&
        state.use === 'analog' &&
        this.capabilities?.channels[pin] === target
      )
        this.listener.onInput(pin, value);
    }
  };

  private tellLevel(pin: number): void {
    const levels = this.levels.get(portOf(pin)) ?? 0;
    if (isRead(this.sent.get(pin) ?? UNUSED_PIN))
      this.listener.onInput(pin, (levels >> (pin % PINS_PER_PORT)) & 1);
  }

  private onSysex(command: number | undefined, data: number[]): void {
    const { asked } = this;
    if (command === FIRMATA.STRING_DATA) {
      const bytes = data.flatMap((low, at) => (at % 2 === 0 ? [join7(low, data[at + 1])] : []));
      this.listener.onString(Buffer.from(bytes).toString().replaceAll('\0', ''));
    } else if (command === FIRMATA.PIN_STATE_RESPONSE && asked && data[0] === asked.pin) {
      // The board has restarted, or a byte was lost.
      if (
        data[1] !== this.modeOf(asked.pin, asked.state) &&
        this.sent.get(asked.pin)?.use === asked.state.use
      )
        this.restore();
    } else if (command === FIRMATA.CAPABILITY_RESPONSE) {
      this.capabilityReport = data;
    } else if (command === FIRMATA.ANALOG_MAPPING_RESPONSE && !this.capabilities) {
      const capabilities = capabilitiesIn(this.capabilityReport, data);
      if (!capabilities) return;
      // First the nodes find their pins, so that nothing is sent that was meant for another board.
      this.listener.onCapabilities(capabilities);
      this.capabilities = capabilities;
      this.sync();
      this.mark();
    }
  }
}
