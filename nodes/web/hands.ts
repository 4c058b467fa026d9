/** Which keys and fingers hold which buttons. A button is down while any of them holds it. */
export class Hands {
  private readonly pinsByHolder = new Map<string, number>();

  constructor(private readonly onChange: (pin: number, down: boolean) => void) {}

  holds(pin: number): boolean {
    return [...this.pinsByHolder.values()].includes(pin);
  }

  press(holder: string, pin: number): void {
    if (this.pinsByHolder.has(holder)) return;
    const wasDown = this.holds(pin);
    this.pinsByHolder.set(holder, pin);
    if (!wasDown) this.onChange(pin, true);
  }

  release(holder: string): void {
    const pin = this.pinsByHolder.get(holder);
    this.pinsByHolder.delete(holder);
    if (pin !== undefined && !this.holds(pin)) this.onChange(pin, false);
  }

  releaseAll(): void {
    for (const holder of [...this.pinsByHolder.keys()]) this.release(holder);
  }
}
