/** `isInitial` marks a value that is a state found, and no action of the player's. */
export type InputListener = (value: number, isInitial: boolean) => void;

interface Watcher {
  pin: number;
  listener: InputListener;
  /** Reports still on their way from before this revision say nothing about the pin. */
  since: number;
  isSettled: boolean;
  last?: number;
}

/** The board's inputs, and who is told of their changes. */
export class Inputs {
  readonly values = new Map<number, number>();
  private readonly watchers = new Set<Watcher>();

  watch(pin: number, since: number, listener: InputListener): () => void {
    const watcher: Watcher = { pin, listener, since, isSettled: false };
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  report(pin: number, value: number, isInitial: boolean): void {
    this.values.set(pin, value);
    for (const watcher of this.watchers) if (watcher.pin === pin) this.tell(watcher, isInitial);
  }

  settleUpTo(revision: number): void {
    for (const watcher of this.watchers) {
      if (watcher.isSettled || watcher.since > revision) continue;
      watcher.isSettled = true;
      this.tell(watcher, true);
    }
  }

  /** For a board that is gone: what it reports on its return is a state found. */
  unsettle(): void {
    this.values.clear();
    for (const watcher of this.watchers) watcher.isSettled = false;
  }

  private tell(watcher: Watcher, isInitial: boolean): void {
    const value = this.values.get(watcher.pin);
    if (!watcher.isSettled || value === undefined || value === watcher.last) return;
    const isFirst = watcher.last === undefined;
    watcher.last = value;
    watcher.listener(value, isInitial || isFirst);
  }
}
