// A game from a board's EEPROM, as the scores file takes it.

import { printable, type KeptGame } from '../board/sketch-lines.js';
import { attempt } from '../flow/attempt.js';
import { cleanName, type Result } from '../scores/results.js';
import { rulesOfSketch, scoresIdOf, type KnownRules } from '../scores/sketch-rules.js';
import type { Store } from '../scores/store.js';

export const nameIn = (text = ''): string | undefined => attempt(() => cleanName(printable(text)));

/** Where the rules behind a scores id may be found. */
export interface RulesAtHand {
  /** The key of the game that gets a result whose rules are not known. */
  ownGame: string;
  deployed: KnownRules[];
  store: Store;
}

/** Rejects if the scores file is needed and cannot be read. */
export async function resultOfKept(
  kept: KeptGame,
  origin: string,
  { ownGame, deployed, store }: RulesAtHand,
): Promise<Result> {
  const { score, level, counts, helped, initials } = kept;
  const id = kept.rules?.scoresId;
  const current = deployed.filter(({ game, rules }) => scoresIdOf(game, rules.key) === id);
  const known = id === undefined || current.length > 0 ? current : await store.ask('rulesWithScoresId', id);
  const found = known.find(({ game }) => game === ownGame) ?? known[0];
  const { game, rules, unit }: KnownRules = found ?? { game: ownGame, rules: rulesOfSketch(id) };
  const [measure] = [
    ...rules.measures,
    ...(deployed.find((each) => each.game === game)?.rules.measures ?? []),
  ];
  return {
    ...{ game, rules, level, score, counts, helped, origin, name: nameIn(initials) },
    unit: unit ?? measure?.unit ?? 'points',
    better: kept.rules?.better ?? measure?.better ?? 'higher',
    ...{ unfinished: false, seed: null, at: null, rounds: [] },
  };
}
