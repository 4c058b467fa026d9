import type { BoardView } from '../../board/view.js';
import type { Chip } from '../../emulator/chip.js';
import type { PartModel } from '../../emulator/part-model.js';
import type { SpeakerPart } from './part.js';

/** Hears a square wave on a pin. */
class Speaker implements PartModel {
  private level = 0;
  private lastEdgeMs = -Infinity;
  private notes = 0;
  private hz = 0;

  constructor(private readonly pin: number) {}

  /** The pitch is the timer's, since the edges themselves are late by whatever other interrupt runs. */
  onPins(chip: Chip, nowMs: number): void {
    const level = Number(chip.drive(this.pin) === 1);
    if (level === this.level) return;
    this.level = level;
    const toggleHz = chip.toneInterruptHz;
    if (toggleHz === 0) return;
    if (toggleHz / 2 !== this.hz || !this.isSounding(nowMs)) this.notes++;
    this.hz = toggleHz / 2;
    this.lastEdgeMs = nowMs;
  }

  view(nowMs: number): Partial<BoardView> {
    return { sound: { notes: this.notes, hz: this.hz, isSounding: this.isSounding(nowMs) } };
  }

  private isSounding(nowMs: number): boolean {
    return nowMs - this.lastEdgeMs < 1000 / this.hz + 1;
  }
}

export default function model({ pin }: SpeakerPart): PartModel {
  return new Speaker(pin);
}
