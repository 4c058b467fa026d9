// How Records words games, times and rules.

import { factsApart, NO_DATE, type Entry, type RuleSet } from '../scores/results.js';
import { counted } from '../wording.js';

const MOST_FACTS = 6;

export function gameInWords({ name, score }: Entry, unit: string): string {
  return `${name ?? 'the game'} with ${score} ${unit}`;
}

export function gamesInWords(count: number): string {
  return counted(count, 'game');
}

export function timeInWords(at: number | null): string {
  if (at === null) return NO_DATE;
  return new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' });
}

function listOf(facts: string[]): string {
  const more = facts.length - MOST_FACTS;
  return facts.slice(0, MOST_FACTS).join('; ') + (more > 0 ? `; and ${more} more` : '');
}

/** What tells a rule set from the current one that is most like it. With none deployed, the last played stands in. */
export function differenceInWords(set: RuleSet, all: RuleSet[]): string[] {
  const { facts } = set;
  if (!facts) return ['Played before rules were stored.'];
  const known = all.filter((each) => each.facts);
  const current = known.filter(({ isCurrent }) => isCurrent);
  const [nearest] = (current.length > 0 ? current : known.slice(0, 1))
    .filter((other) => other !== set)
    .map(({ id, facts: theirs }) => ({
      id,
      own: factsApart(facts, [theirs ?? []]),
      others: factsApart(theirs ?? [], [facts]),
    }))
    .sort((one, other) => one.own.length + one.others.length - other.own.length - other.others.length);
  if (!nearest) return [];
  const { id, own, others } = nearest;
  if (own.length + others.length === 0) return [`The settings of rules ${id}, but wired differently.`];
  return [
    own.length > 0 && `Played with ${listOf(own)}.`,
    others.length > 0 && `Rules ${id} ${own.length > 0 ? 'have' : 'add'} ${listOf(others)}.`,
  ].filter((line) => line !== false);
}
