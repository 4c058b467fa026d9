import type { Chip } from '../../emulator/chip.js';
import type { PartModel } from '../../emulator/part-model.js';
import { SERVO_DEGREES, type ServoPart } from './part.js';

/** The widths for 0 and 180 degrees, as in Arduino's Servo library. */
const WIDTH_MS = { min: 0.544, max: 2.4 };
/** Anything else on its wire is no pulse for a servo. */
const HEARD_MS = { min: 0.1, max: 3 };
const KEPT_PULSES = 3;

/** Measures the pulses on its pin. It turns at once, and without pulses it stays where it is. */
class Servo implements PartModel {
  private roseAtMs?: number;
  private widthsMs: number[] = [];

  constructor(private readonly pin: number) {}

  onPins(chip: Chip, nowMs: number): void {
    if (chip.drive(this.pin) === 1) {
      this.roseAtMs ??= nowMs;
    } else if (this.roseAtMs !== undefined) {
      const widthMs = nowMs - this.roseAtMs;
      this.roseAtMs = undefined;
      if (widthMs > HEARD_MS.min && widthMs < HEARD_MS.max)
        this.widthsMs = [...this.widthsMs, widthMs].slice(-KEPT_PULSES);
    }
  }

  /** Degrees. It goes by the median, since another interrupt now and then delays an edge. */
  state(): number | undefined {
    const widthMs = this.widthsMs.toSorted((a, b) => a - b)[this.widthsMs.length >> 1];
    if (widthMs === undefined) return undefined;
    const share = (widthMs - WIDTH_MS.min) / (WIDTH_MS.max - WIDTH_MS.min);
    return Math.round(Math.min(1, Math.max(0, share)) * SERVO_DEGREES);
  }
}

export default function model({ pin }: ServoPart): PartModel {
  return new Servo(pin);
}
