import type { BoardView } from '../board/view.js';
import type { Part } from '../flow/parts.js';
import { A0, ALL_PIN_COUNT, PIN_COUNT } from '../flow/pins.js';
import { Cable, RX_PIN } from './cable.js';
import { Chip, CYCLES_PER_MS, flashOf } from './chip.js';
import { Circuit } from './circuit.js';
import { Eeprom } from './eeprom.js';
import { Models } from './models.js';
import type { PartModel } from './part-model.js';
import { Timeline } from './timeline.js';
import type { I2cBus } from './twi.js';

const VOLTS_PER_COUNT = 5 / 1024;

/**
 * An UNO with its parts and its serial cable. It has no clock of its own: whoever calls
 * `runUntil` paces it, to real time or in lock-step with a virtual one.
 */
export class Uno {
  readonly bus: I2cBus = { devices: new Map(), isHeld: false };
  readonly timeline = new Timeline();
  readonly cable = new Cable(this);
  readonly models = new Models(this.bus, () => this.nowMs);
  chip: Chip;
  onTransmit: (byte: number) => void = () => undefined;
  onShort: (description: string) => void = () => undefined;

  private readonly flash: Uint16Array;
  private readonly circuit = new Circuit((ms, happen) =>
    this.timeline.add(this.nowMs + ms, () => {
      happen();
      this.settle();
    }),
  );
  private readonly turned = new Array<number>(ALL_PIN_COUNT).fill(0);
  private resetAtMs = 0;

  constructor(
    program: Uint8Array,
    parts: readonly Part[] = [],
    readonly eeprom = new Eeprom(),
  ) {
    this.flash = flashOf(program);
    this.chip = this.newChip();
    this.setParts(parts);
  }

  get nowMs(): number {
    return this.resetAtMs + this.chip.cycles / CYCLES_PER_MS;
  }

  get lcd(): PartModel | undefined {
    return this.models.at('lcd');
  }

  get view(): BoardView {
    return {
      brightness: Array.from({ length: PIN_COUNT }, (_, pin) => {
        const drive = this.chip.drive(pin);
        return typeof drive === 'number' ? drive : 0;
      }),
      closed: [...this.circuit.contacts],
      turned: [...this.turned],
      shorts: this.circuit.shorts,
      ...this.models.view,
    };
  }

  /** The chip starts afresh. The parts stay powered, as they do when the reset button is pressed. */
  reset(): void {
    this.resetAtMs = this.nowMs;
    this.chip = this.newChip();
    this.settle();
  }

  setParts(parts: readonly Part[], poweredAtMs = this.nowMs): void {
    this.circuit.setParts(parts);
    this.models.setParts(parts, poweredAtMs);
    this.settle();
  }

  setContact(contact: number, isClosed: boolean): void {
    this.circuit.setContact(contact, isClosed);
    this.settle();
  }

  turn(pin: number, counts: number): void {
    this.turned[pin] = counts;
    this.chip.adc.channelValues[pin - A0] = (counts + 0.5) * VOLTS_PER_COUNT;
  }

  /** Puts bytes on the cable, behind those already on their way. */
  write(bytes: Iterable<number>): void {
    this.cable.fromHost(bytes);
  }

  runUntil(ms: number): void {
    for (;;) {
      const stopMs = Math.min(ms, this.timeline.nextMs);
      this.chip.runUntil(Math.round((stopMs - this.resetAtMs) * CYCLES_PER_MS));
      if (this.timeline.nextMs > ms) return;
      this.timeline.runNext();
    }
  }

  private newChip(): Chip {
    const chip = new Chip(this.flash, {
      bus: this.bus,
      eeprom: this.eeprom,
      onPinsChange: () => this.settle(),
      onTransmit: (byte) => this.cable.fromChip(byte),
    });
    chip.setLevel(RX_PIN, true);
    chip.adc.channelValues.splice(
      0,
      Infinity,
      ...this.turned.slice(A0).map((n) => (n + 0.5) * VOLTS_PER_COUNT),
    );
    return chip;
  }

  private settle(): void {
    const known = this.circuit.shorts;
    this.circuit.settle(this.chip);
    this.models.onPins(this.chip);
    for (const short of this.circuit.shorts) if (!known.includes(short)) this.onShort(short);
  }
}
