import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { parse, serialize } from 'cookie';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { isPassword } from './passwords.js';
import { readSettings, type StoredPassword } from './settings-file.js';

const COOKIE = 'arcade';
const LOGIN_SECONDS = 30 * 24 * 3600;

export type Verdict = 'right' | 'wrong' | 'too many';

/** Who has given the password. A login is a cookie signed with its hash, so a new password ends them all. */
export class Logins {
  private readonly perAddress = new RateLimiterMemory({ points: 5, duration: 60 });
  private readonly overall = new RateLimiterMemory({ points: 60, duration: 60 });
  /** For requests that carried the password itself. */
  private readonly tokens = new WeakMap<IncomingMessage, string>();

  constructor(private readonly dataDir: string) {}

  readonly isLoggedIn = (request: IncomingMessage): boolean => {
    const token = this.tokens.get(request) ?? parse(request.headers.cookie ?? '')[COOKIE];
    const [nonce = ''] = token?.split('.') ?? [];
    const expected = token && this.sign(nonce);
    if (!expected) return false;
    const [given, wanted] = [Buffer.from(token), Buffer.from(expected)];
    return given.length === wanted.length && timingSafeEqual(given, wanted);
  };

  /** A guess is counted before it is checked, so that many at once gain nothing. */
  async check(request: IncomingMessage, guess: string): Promise<Verdict> {
    const address = request.socket.remoteAddress ?? '';
    try {
      await this.perAddress.consume(address);
      await this.overall.consume('all');
    } catch {
      return 'too many';
    }
    const { password } = this;
    if (!password || !(await isPassword(guess, password))) return 'wrong';
    await Promise.all([this.perAddress.reward(address), this.overall.reward('all')]);
    this.tokens.set(request, this.sign(randomBytes(16).toString('hex')) ?? '');
    return 'right';
  }

  /** For a request that has just passed `check`. */
  cookieFor(request: IncomingMessage): string {
    return serialize(COOKIE, this.tokens.get(request) ?? '', {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      maxAge: LOGIN_SECONDS,
    });
  }

  /** Read each time, since `arcade password` may change it. With no readable password, no one gets in. */
  private get password(): StoredPassword | undefined {
    try {
      return readSettings(this.dataDir).password;
    } catch {
      return undefined;
    }
  }

  private sign(nonce: string): string | undefined {
    const { password } = this;
    return password && `${nonce}.${createHmac('sha256', password.scrypt).update(nonce).digest('hex')}`;
  }
}
