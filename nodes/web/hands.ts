/** Which keys and fingers hold which contacts. A contact is down while any of them holds it. */
export class Hands {
  private readonly contactsByHolder = new Map<string, number>();

  constructor(private readonly onChange: (contact: number, down: boolean) => void) {}

  holds(contact: number): boolean {
    return [...this.contactsByHolder.values()].includes(contact);
  }

  press(holder: string, contact: number): void {
    if (this.contactsByHolder.has(holder)) return;
    const wasDown = this.holds(contact);
    this.contactsByHolder.set(holder, contact);
    if (!wasDown) this.onChange(contact, true);
  }

  release(holder: string): void {
    const contact = this.contactsByHolder.get(holder);
    this.contactsByHolder.delete(holder);
    if (contact !== undefined && !this.holds(contact)) this.onChange(contact, false);
  }

  releaseAll(): void {
    for (const holder of [...this.contactsByHolder.keys()]) this.release(holder);
  }
}
