export const LEADERBOARD_SIZE = 10;
export const NO_DATE = 'no known date';
const MAX_NAME_LENGTH = 16;
/** Sixteen of the longest emoji. */
const MAX_NAME_UNITS = 256;
/** Not a space, a format character, a lone accent, a filler, the blank of Braille or a musical blank. */
const VISIBLE = /[^\p{Z}\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;

export interface Round {
  number: number;
  allowedMs: number;
  takenMs: number;
  answer: number;
  won: boolean;
}

/** What a score counts, and which way round it is ranked. */
export interface Measure {
  unit: string;
  better: 'higher' | 'lower';
}

/** The rules of a game, as derived from its flow. Only games with the same key are ranked together. */
export interface Rules {
  key: string;
  /** For the host to tell them from others, as in "round timer: T1 8". */
  facts: string[];
  /** Those of its save result nodes. */
  measures: Measure[];
}

/** A game that is over, as the flow hands it in. */
export interface Result extends Measure {
  game: string;
  rules: Rules;
  level: number;
  score: number;
  /** False keeps it off the leaderboards: a game that was lost, or played with help. */
  counts: boolean;
  helped: boolean;
  /** A deploy or a stop has cut it short. */
  unfinished: boolean;
  /** Null, as is `at`, for a game that a board played with no computer. */
  seed: number | null;
  /** Milliseconds since 1970. */
  at: number | null;
  rounds: Round[];
  name?: string;
  /** Set for a game from a board's own memory. Of those with the same origin, only the first is saved. */
  origin?: string;
}

/** Where a saved game stands. It has no id while it is not in the file. */
export interface Standing {
  id?: number;
  level: number;
  score: number;
  /** Its place today, if that is on the leaderboard. */
  place?: number;
  isRecord: boolean;
  name?: string;
  /** 1 or 2, in a game for two. */
  player?: number;
}

export interface Entry {
  id: number;
  name: string | null;
  score: number;
  /** Null if its date is not known. */
  at: number | null;
  unfinished: boolean;
}

export interface Leaderboard {
  /** The id of its rule set. */
  rules: number;
  /** What tells it from the other rule sets on show, if there are any. */
  variant?: string;
  level: number;
  unit: string;
  today: Entry[];
  allTime: Entry[];
}

/** Rules that games were played under. */
export interface RuleSet {
  id: number;
  /** Null for games from before rules were stored. */
  facts: string[] | null;
  /** A deployed flow has these rules. */
  isCurrent: boolean;
  /** The rule set whose leaderboards it shares. */
  joinedTo: number | null;
  games: number;
  lastAt: number | null;
}

/** A game in the list of all. */
export interface ListedGame extends Entry {
  rules: number;
  level: number;
  unit: string;
  isRanked: boolean;
  helped: boolean;
}

export interface GameFilter {
  /** A part of the name. */
  name?: string;
  level?: number;
  day?: string;
  skip?: number;
}

/** What one click has put into the bin. */
export interface Removal {
  id: number;
  game: string;
  at: number;
  level: number;
  games: number;
  /** Set if it is a single game. */
  only?: Entry & { unit: string };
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

/** The facts of one rule set that not all the others share. */
export function factsApart(facts: readonly string[], others: readonly (readonly string[])[]): string[] {
  return facts.filter((fact) => others.some((other) => !other.includes(fact)));
}

/** Evens out spaces and accents. Throws for what cannot be shown as a name. */
export function cleanName(typed: unknown): string {
  const tooLong = new Error(`a name has at most ${MAX_NAME_LENGTH} characters`);
  if (typeof typed !== 'string') throw new Error('a name must be text');
  if (typed.length > MAX_NAME_UNITS) throw tooLong;
  const name = typed.normalize().replace(/\s+/g, ' ').trim();
  if (name === '') throw new Error('the name is empty');
  if (/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(name)) throw new Error('a name has no control characters');
  if (!VISIBLE.test(name)) throw new Error('a name needs a character that can be seen');
  if ([...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH) throw tooLong;
  return name;
}
