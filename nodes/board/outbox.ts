// Strings and sysex messages of the flow. They are no state that could be set again, so each is sent once.

import type { Channel } from './channel.js';

const MOST_WAITING = 100;
/** A fuller line would hold the beat up for so long that the board counts as gone. */
const MOST_BACKLOG_MS = 100;

type Letter = (channel: Channel) => void;

export class Outbox {
  private readonly waiting: Letter[] = [];
  private timer?: NodeJS.Timeout;

  /** `line` gives the channel while the board can take a message. */
  constructor(private readonly line: () => Channel | undefined) {}

  add(letter: Letter): void {
    if (this.waiting.length === MOST_WAITING)
      throw new Error(`${MOST_WAITING} messages are waiting for the board already`);
    this.waiting.push(letter);
    this.flush();
  }

  flush(): void {
    clearTimeout(this.timer);
    const channel = this.line();
    while (channel && this.waiting.length > 0) {
      if (channel.backlogMs > MOST_BACKLOG_MS) {
        this.timer = setTimeout(() => this.flush(), MOST_BACKLOG_MS / 2);
        return;
      }
      this.waiting.shift()?.(channel);
    }
  }
}
