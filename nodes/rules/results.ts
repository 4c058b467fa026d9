export const LEADERBOARD_SIZE = 10;
const MAX_NAME_LENGTH = 16;
/** Sixteen of the longest emoji. */
const MAX_NAME_UNITS = 256;

export interface Round {
  number: number;
  allowedMs: number;
  takenMs: number;
  answer: number;
  won: boolean;
}

/** A finished game, as the flow hands it in. */
export interface Result {
  game: string;
  level: number;
  score: number;
  unit: string;
  better: 'higher' | 'lower';
  /** False keeps it off the leaderboards: a game that was lost, or played with help. */
  counts: boolean;
  helped: boolean;
  seed: number;
  /** Milliseconds since 1970. */
  at: number;
  rounds: Round[];
}

/** Where a saved game stands. It has no id if it could not be saved. */
export interface Standing {
  id?: number;
  level: number;
  score: number;
  /** Its place today, if that is on the leaderboard. */
  place?: number;
  isRecord: boolean;
  name?: string;
}

export interface Entry {
  id: number;
  name: string | null;
  score: number;
  at: number;
}

export interface Leaderboard {
  level: number;
  unit: string;
  today: Entry[];
  allTime: Entry[];
}

export interface NumberStats {
  number: number;
  rounds: number;
  misses: number;
  /** Of the rounds that were won. */
  meanMs: number | null;
}

export interface Stats {
  today: NumberStats[];
  allTime: NumberStats[];
  gamesToday: { at: number; score: number; level: number }[];
}

/** The local calendar day, as in "2027-01-31". */
export function dayOf(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Evens out spaces and accents. Throws for what cannot be shown as a name. */
export function cleanName(typed: unknown): string {
  const tooLong = new Error(`a name has at most ${MAX_NAME_LENGTH} characters`);
  if (typeof typed !== 'string') throw new Error('a name must be text');
  if (typed.length > MAX_NAME_UNITS) throw tooLong;
  const name = typed.normalize().replace(/\s+/g, ' ').trim();
  if (name === '') throw new Error('the name is empty');
  if (/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(name)) throw new Error('a name has no control characters');
  if ([...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH) throw tooLong;
  return name;
}
