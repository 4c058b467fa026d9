/** Callbacks that wait for the board to reach a revision. */
export class Waiters {
  private readonly waiting = new Set<{ revision: number; callback: () => void }>();

  /** Returns a function that cancels the wait. */
  add(revision: number, callback: () => void): () => void {
    const waiter = { revision, callback };
    this.waiting.add(waiter);
    return () => this.waiting.delete(waiter);
  }

  releaseUpTo(revision: number): void {
    for (const waiter of [...this.waiting]) {
      if (waiter.revision <= revision && this.waiting.delete(waiter)) waiter.callback();
    }
  }
}
