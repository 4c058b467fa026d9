import { attempt } from '../../flow/attempt.js';
import { define, parseField, type RuleSetting } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import { plain } from '../../flow/stock/steps.js';
import type { FlowNode } from '../../flow/stored.js';

const SCORES = { min: -1e9, max: 1e9 };

/** It is left blank in a game for one. */
export function secondScore(): field.Field<(field.Source & typeof SCORES) | undefined> {
  const source = field.source('Player 2', '', SCORES);
  return {
    ...source,
    hint: "player 2's score, such as flow.score2; blank for one player",
    reads: (value) => (value ? [value] : []),
    parse: (raw) => (raw.trim() === '' ? undefined : source.parse(raw)),
  };
}

const ruleFields = {
  score: field.source('Score', 'flow.score', SCORES),
  score2: secondScore(),
  winnerOnly: field.checkbox('Winner only', false, 'of two players, only the winner is ranked'),
  level: field.source('Level', 'flow.level', { min: 0, max: 1000, isWhole: true }),
  unit: field.word('Unit', 'points'),
  better: field.choice('Better is', { higher: 'higher', lower: 'lower' }),
};

/** A field that is blank or not ticked is no rule, so a game for one has none about a second player. */
function ruleSettings(node: FlowNode): RuleSetting[] {
  return Object.entries<field.Field<unknown>>(ruleFields).flatMap(([key, each]) => {
    const value = attempt(() => parseField(each, node[key]));
    if (!value) return [];
    const source = each.reads && field.nameOfSource(value as field.Source);
    const reads = source ? [source.split('.', 2).join('.')] : [];
    return { text: `${each.label} ${source ?? plain(value)}`, reads, writes: [] };
  });
}

export default define({
  type: 'save result',
  kind: 'scores',
  icon: 'database',
  fields: { game: field.game, ...ruleFields, store: field.flowVariable('Keep in', 'flow.result') },
  check: {
    field: 'winnerOnly',
    problem: ({ winnerOnly, score2 }) => (winnerOnly && !score2 ? 'needs a score under Player 2' : undefined),
  },
  ruleSettings,
  input: 'the game is over',
  outputs: ["saved, and on today's leaderboard", 'any other game'],
  role: 'saves',
  neverWaits: true,
});
