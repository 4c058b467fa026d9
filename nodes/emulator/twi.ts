import { AVRTWI, twiConfig, type CPU, type TWIEventHandler } from 'avr8js';

const TWEN = 0x04;
/** Eight bits and the acknowledge. */
const CLOCKS_PER_BYTE = 9;

export interface I2cDevice {
  /** It has heard its address, so a transfer begins. */
  start?(isWrite: boolean): void;
  write(byte: number): void;
  read(): number;
}

export interface I2cBus {
  readonly devices: Map<number, I2cDevice>;
  /** A device holds a line low, so nothing completes. */
  isHeld: boolean;
}

/** Gives avr8js's TWI its devices and the time that each step takes on the wire. */
export class Twi implements TWIEventHandler {
  private readonly twi: AVRTWI;
  private device?: I2cDevice;
  private pendingStep?: () => void;

  constructor(
    private readonly cpu: CPU,
    private readonly clockHz: number,
    private readonly bus: I2cBus,
  ) {
    this.twi = new AVRTWI(cpu, twiConfig, clockHz);
    this.twi.eventHandler = this;

    // avr8js does not end a transfer when the unit is switched off.
    const writeControl = cpu.writeHooks[twiConfig.TWCR];
    cpu.writeHooks[twiConfig.TWCR] = (value, oldValue, address, mask) => {
      if (oldValue & TWEN && !(value & TWEN)) this.abort();
      return writeControl?.(value, oldValue, address, mask);
    };
  }

  get isBusy(): boolean {
    return this.pendingStep !== undefined;
  }

  start(): void {
    this.after(1, () => this.twi.completeStart());
  }

  stop(): void {
    this.after(1, () => this.twi.completeStop());
  }

  connectToSlave(address: number, isWrite: boolean): void {
    this.after(CLOCKS_PER_BYTE, () => {
      this.device = this.bus.devices.get(address);
      this.device?.start?.(isWrite);
      this.twi.completeConnect(this.device !== undefined);
    });
  }

  writeByte(byte: number): void {
    this.after(CLOCKS_PER_BYTE, () => {
      const isConnected = [...this.bus.devices.values()].some((device) => device === this.device);
      if (isConnected) this.device?.write(byte);
      this.twi.completeWrite(isConnected);
    });
  }

  readByte(): void {
    this.after(CLOCKS_PER_BYTE, () => this.twi.completeRead(this.device?.read() ?? 0xff));
  }

  private after(clocks: number, step: () => void): void {
    if (this.bus.isHeld) return;
    this.pendingStep = step;
    this.cpu.addClockEvent(this.runStep, Math.round((clocks * this.clockHz) / this.twi.sclFrequency));
  }

  private readonly runStep = (): void => {
    const step = this.pendingStep;
    this.pendingStep = undefined;
    step?.();
  };

  private abort(): void {
    this.cpu.clearClockEvent(this.runStep);
    this.pendingStep = undefined;
    this.twi.completeStop();
  }
}
