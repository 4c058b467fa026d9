import type { AVRTimerConfig, CPU } from 'avr8js';
import type { Interrupt } from './interrupt.js';

const CS_BITS = 0b111;
const WGM_LOW_BITS = 0b11;
const WGM_NORMAL = 0;
const WGM_PHASE_CORRECT = 1;
const WGM_CTC = 2;
const COM_CLEAR_ON_MATCH = 0b10;

/**
 * A timer in the modes that the sketch uses: normal with compare A, CTC, and 8-bit fast and phase-correct PWM.
 * avr8js counts every tick, 250,000 a second for each timer. This one computes the count when it
 * is read and gives PWM as a duty, so an idle chip costs one event per interrupt.
 */
export class Timer {
  private readonly overflow: Interrupt;
  private readonly match: Interrupt;
  private startCycle = 0;
  private divider = 0;

  constructor(
    private readonly cpu: CPU,
    private readonly config: AVRTimerConfig,
    onOutputChange: () => void,
  ) {
    const { TCCRA, TCCRB, TIMSK, TIFR, TCNT, OCRA } = config;
    this.overflow = {
      address: config.ovfInterrupt,
      flagRegister: TIFR,
      flagMask: config.TOV,
      enableRegister: TIMSK,
      enableMask: config.TOIE,
    };
    this.match = {
      ...this.overflow,
      address: config.compAInterrupt,
      flagMask: config.OCFA,
      enableMask: config.OCIEA,
    };
    for (const register of [TCCRA, TCCRB, TIMSK]) {
      cpu.writeHooks[register] = (value, oldValue) => {
        if (value === oldValue) return true;
        cpu.data[register] = value;
        this.reconfigure();
        onOutputChange();
        return true;
      };
    }
    cpu.writeHooks[TIFR] = (value) => {
      for (const interrupt of [this.overflow, this.match]) cpu.clearInterruptByFlag(interrupt, value);
      return true;
    };
    cpu.writeHooks[TCNT] = (count) => {
      this.startCycle = cpu.cycles - this.withHighByte(TCNT, count) * this.divider;
      this.reconfigure();
    };
    cpu.writeHooks[OCRA] = (value) => {
      cpu.data[OCRA] = value;
      if (this.mode === WGM_NORMAL) this.scheduleMatch();
      return true;
    };
    cpu.readHooks[TCNT] = () => {
      const ticks = this.divider ? Math.floor(this.cyclesIntoPeriod / this.divider) : 0;
      if (config.bits === 16) cpu.data[TCNT + 1] = this.mode === WGM_NORMAL ? ticks >> 8 : 0;
      return (this.mode === WGM_PHASE_CORRECT && ticks > 255 ? 510 - ticks : ticks) & 0xff;
    };
  }

  /** The share of the time that the output is high; undefined when the port drives the pin. */
  duty(channel: 'A' | 'B'): number | undefined {
    const com = (this.read(this.config.TCCRA) >> (channel === 'A' ? 6 : 4)) & 0b11;
    if (com !== COM_CLEAR_ON_MATCH || this.mode === WGM_NORMAL) return undefined;
    const compare = this.read(channel === 'A' ? this.config.OCRA : this.config.OCRB);
    return this.mode === WGM_PHASE_CORRECT ? compare / 255 : (compare + 1) / 256;
  }

  /** Infinite unless the timer interrupts in CTC mode. */
  get cyclesPerMatch(): number {
    return this.mode === WGM_CTC && this.read(this.config.TIMSK) & this.config.OCIEA
      ? this.periodCycles
      : Infinity;
  }

  /** What the end of a period raises. */
  private get interrupt(): Interrupt {
    return this.mode === WGM_CTC ? this.match : this.overflow;
  }

  private read(register: number): number {
    return this.cpu.dataView.getUint8(register);
  }

  /** A program writes the high byte of a 16-bit register first. */
  private withHighByte(register: number, low: number): number {
    return this.config.bits === 16 ? (this.read(register + 1) << 8) | low : low;
  }

  private get mode(): number {
    return this.read(this.config.TCCRA) & WGM_LOW_BITS;
  }

  private get periodCycles(): number {
    if (this.mode === WGM_CTC) return (this.read(this.config.OCRA) + 1) * this.divider;
    if (this.mode === WGM_NORMAL) return 2 ** this.config.bits * this.divider;
    return (this.mode === WGM_PHASE_CORRECT ? 510 : 256) * this.divider;
  }

  private get cyclesIntoPeriod(): number {
    return (this.cpu.cycles - this.startCycle) % this.periodCycles;
  }

  private reconfigure(): void {
    const dividers: Partial<Record<number, number>> = { ...this.config.dividers };
    const divider = dividers[this.read(this.config.TCCRB) & CS_BITS] ?? 0;
    if (divider !== this.divider) this.startCycle = this.cpu.cycles;
    this.divider = divider;

    const timsk = this.read(this.config.TIMSK);
    for (const interrupt of [this.overflow, this.match]) this.cpu.updateInterruptEnable(interrupt, timsk);
    this.cpu.clearClockEvent(this.onPeriodEnd);
    if (divider && timsk & this.interrupt.enableMask) this.schedulePeriodEnd();
    this.scheduleMatch();
  }

  /** In normal mode the count passes OCRA once in each period. */
  private scheduleMatch(): void {
    const { TIMSK, OCIEA } = this.config;
    this.cpu.clearClockEvent(this.onMatch);
    if (this.mode !== WGM_NORMAL || !this.divider || !(this.read(TIMSK) & OCIEA)) return;
    this.cpu.addClockEvent(this.onMatch, this.cyclesToMatch);
  }

  private get cyclesToMatch(): number {
    const { OCRA } = this.config;
    const ahead = (this.withHighByte(OCRA, this.read(OCRA)) + 1) * this.divider - this.cyclesIntoPeriod;
    return ahead > 0 ? ahead : ahead + this.periodCycles;
  }

  private readonly onMatch = (): void => {
    this.cpu.setInterruptFlag(this.match);
    // avr8js loses its other events if the one that is running is cleared.
    this.cpu.addClockEvent(this.onMatch, this.cyclesToMatch);
  };

  private schedulePeriodEnd(): void {
    this.cpu.addClockEvent(this.onPeriodEnd, this.periodCycles - this.cyclesIntoPeriod);
  }

  private readonly onPeriodEnd = (): void => {
    this.cpu.setInterruptFlag(this.interrupt);
    this.schedulePeriodEnd();
  };
}
