import type { PartModel } from '../../emulator/part-model.js';
import type { I2cDevice } from '../../emulator/twi.js';
import { LM75, type I2cPart } from './part.js';

const [TEMPERATURE, CONFIGURATION] = [0, 1];
const POINTER_BITS = 0x03;
const SHUTDOWN = 0x01;
/** Of a temperature's second byte, only the top bit counts. It is half a degree. */
const HALF_DEGREE = 0x80;
const ROOM_CELSIUS = 21.5;

function bytesOf(celsius: number): number[] {
  return [Math.floor(celsius) & 0xff, Number.isInteger(celsius) ? 0 : HALF_DEGREE];
}

/** An LM75's four registers. A new temperature is there at once, and its alarm pin is left out. */
class Lm75 implements I2cDevice, PartModel {
  readonly i2c;
  private celsius = ROOM_CELSIUS;
  /** The temperature, the configuration, and the alarm's two limits. */
  private readonly registers = [bytesOf(ROOM_CELSIUS), [0], bytesOf(75), bytesOf(80)];
  private pointer = TEMPERATURE;
  private byteCount = 0;
  /** The register as it was when the read began. */
  private latched: number[] = [];

  constructor(address: number) {
    this.i2c = { address, device: this };
  }

  state(): number {
    return this.celsius;
  }

  set(celsius: number): void {
    const stepped = Math.round(celsius / LM75.stepCelsius) * LM75.stepCelsius;
    this.celsius = Math.min(LM75.maxCelsius, Math.max(LM75.minCelsius, stepped));
    this.measure();
  }

  start(): void {
    this.byteCount = 0;
    this.latched = [...(this.registers[this.pointer] ?? [])];
  }

  /** The first byte chooses a register, which stays chosen for later reads. */
  write(byte: number): void {
    const place = this.byteCount++ - 1;
    const register = this.registers[this.pointer] ?? [];
    if (place < 0) this.pointer = byte & POINTER_BITS;
    else if (this.pointer !== TEMPERATURE && place < register.length)
      register[place] = place === 0 ? byte : byte & HALF_DEGREE;
    this.measure();
  }

  read(): number {
    return this.latched[this.byteCount++ % this.latched.length] ?? 0;
  }

  private measure(): void {
    const [configuration = 0] = this.registers[CONFIGURATION] ?? [];
    if (!(configuration & SHUTDOWN)) this.registers[TEMPERATURE] = bytesOf(this.celsius);
  }
}

export default function model({ address, isLm75 }: I2cPart): PartModel {
  return isLm75 ? new Lm75(address) : {};
}
