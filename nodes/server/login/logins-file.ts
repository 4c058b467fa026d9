import { accessSync, constants, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

const VERSION = 1;
const MAX_LOGINS = 1000;
const RETRY_MS = 1000;

/** When each login ends, by its key. A file that is missing or damaged only means that all log in again. */
export class LoginsFile {
  private readonly file: string;
  private endsMs: Map<string, number>;
  private retry?: NodeJS.Timeout;

  constructor(dataDir: string) {
    this.file = join(dataDir, 'logins.json');
    try {
      // A file that cannot be changed may have missed a logout.
      accessSync(dataDir, constants.W_OK);
      const stored = JSON.parse(readFileSync(this.file, 'utf8')) as {
        version: number;
        endsMs: Record<string, number>;
      };
      this.endsMs = new Map(stored.version === VERSION ? Object.entries(stored.endsMs) : []);
    } catch {
      this.endsMs = new Map();
    }
  }

  has(key: string): boolean {
    return Date.now() < (this.endsMs.get(key) ?? 0);
  }

  add(key: string, endMs: number): void {
    const live = [...this.endsMs.set(key, endMs)].filter(([each]) => this.has(each));
    this.endsMs = new Map(live.slice(-MAX_LOGINS));
    try {
      this.save();
    } catch {
      // A full disk must not lock the host out. This login then lasts until the next restart.
    }
  }

  /** Throws if the file still has the login. It is then tried again until the disk allows it. */
  remove(key: string): void {
    if (!this.endsMs.delete(key)) return;
    try {
      this.saveOrDelete();
    } catch (error) {
      this.retryLater();
      throw error;
    }
  }

  private retryLater(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => {
      try {
        this.saveOrDelete();
      } catch {
        this.retryLater();
      }
    }, RETRY_MS).unref();
  }

  private saveOrDelete(): void {
    try {
      this.save();
    } catch {
      // A full disk still allows this.
      rmSync(this.file, { force: true });
    }
  }

  private save(): void {
    const stored = { version: VERSION, endsMs: Object.fromEntries(this.endsMs) };
    writeFileAtomic.sync(this.file, `${JSON.stringify(stored, null, 2)}\n`, { mode: 0o600 });
  }
}
