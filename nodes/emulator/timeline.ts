/** Things that happen outside the chip, and so go on while its clock is stopped. */
export class Timeline {
  private readonly events: { atMs: number; happen: () => void }[] = [];

  get nextMs(): number {
    return this.events[0]?.atMs ?? Infinity;
  }

  /** Events at the same time happen in the order in which they were added. */
  add(atMs: number, happen: () => void): void {
    this.events.splice(this.events.findLastIndex((event) => event.atMs <= atMs) + 1, 0, { atMs, happen });
  }

  runNext(): void {
    this.events.shift()?.happen();
  }
}
