import { acts, looks, memberOf, nameOf, word, type Expr } from '../../compiler/c/tree.js';
import { chip, type ChipNode } from '../../compiler/chip-node.js';
import {
  and,
  arithmetic,
  chosen,
  codeOf,
  compared,
  not,
  numOf,
  or,
  rounded,
  truth,
  type Numeric,
  type Truth,
} from '../../compiler/values/numbers.js';
import { areSame, maybe } from '../../compiler/values/operations.js';
import { Num, Unsupported } from '../../compiler/values/value.js';
import { Waiting } from '../../compiler/waiting.js';
import { hexOfScoresId, scoresIdOf } from '../../scores/sketch-rules.js';
import { ruleNodesOf, rulesOf } from '../../engine/rules.js';
import definition from './definition.js';
import { hasTwoPlayers } from './players.js';
import { tellValues } from './told-values.js';

const PLACE = { min: 0, max: 10, isWhole: true };

const HAS_TENTHS = 'a score may have a fraction';
/** Ten times this still fits the chip's whole numbers. */
const WITH_TENTHS = { min: -2e8, max: 2e8 };

function inTenths(node: ChipNode, score: Numeric): Numeric {
  return rounded('round', numOf(arithmetic(node.number('the score', score, WITH_TENTHS), '*', 10)));
}

type Standing = { place: Numeric; isRecord: Truth };

const isRanked = ({ place }: Standing): Truth => compared(place, '>', 0);
const withPlace = (standing: Standing): object => ({
  ...standing,
  place: maybe(isRanked(standing), standing.place),
});

/** 0 if nobody has won. */
function winnerOf(
  [first = 0, second = 0]: Numeric[],
  better: string,
  isLost: (by: unknown) => Truth,
): Numeric {
  const isAhead = compared(first, better === 'higher' ? '>' : '<', second);
  const byScore = chosen(or(isLost(true), compared(first, '==', second)), 0, chosen(isAhead, 1, 2));
  return chosen(isLost(1), 2, chosen(isLost(2), 1, byScore));
}

/** Player 2 may push player 1 down, so the places are asked for when both are saved. */
function save(node: ChipNode, players: Expr[][]): Standing[] {
  const standingOf = (call: Expr): Standing => {
    const standing = node.out.declare('standing', call);
    return {
      place: new Num(memberOf(standing, 'place', 'uint8_t'), PLACE),
      isRecord: truth(memberOf(standing, 'is_record', 'bool')),
    };
  };
  if (!hasTwoPlayers(node.pass))
    return players.map((args) => standingOf(acts('scores_save', 'Standing', ...args)));
  players.forEach((args, index) =>
    node.do('scores_save_player', word(index + 1), word(players.length), ...args),
  );
  return players.map((_, index) => standingOf(acts('scores_standing_of', 'Standing', word(index + 1))));
}

/** Scores that were made under other rules do not belong in the table. */
function scoresId({ pass: { flow, findings }, stored }: ChipNode, gameId: string): Expr {
  const game = flow.find(gameId) ?? stored;
  const [firstPhase = ''] = flow.phasesOf(game, 'enters');
  const { id, ruleNodes } = findings.once('rules', () => ({
    id: scoresIdOf(String(flow.settingsOf(game)?.key), rulesOf(flow, gameId, firstPhase).key),
    ruleNodes: ruleNodesOf(flow, gameId, firstPhase),
  }));
  const initial = word(hexOfScoresId(id));
  return nameOf({ name: 'scores id', type: 'int32_t', scope: 'setting', initial, node: stored, ruleNodes });
}

export default chip(definition, (node, settings) => {
  const { pass, out, stored } = node;
  const key = pass.flow.settingsOf(pass.flow.find(settings.game) ?? stored)?.key;
  if (pass.shared('what is better', () => settings.better) !== settings.better)
    throw new Unsupported(
      'the chip keeps one table of scores, so all its save result nodes must agree on what is better',
    );
  const begin = (): void => {
    node.do(
      'scores_begin',
      word(settings.better === 'higher' ? 'HIGHER_IS_BETTER' : 'LOWER_IS_BETTER'),
      scoresId(node, settings.game),
    );
    if (pass.findings.has(HAS_TENTHS)) node.do('scores_use_tenths');
  };
  pass.needs('scores', begin, { polls: ['scores_poll'], isQuiet: looks('scores_are_saved', 'bool') });
  tellValues(node);

  const saved = new Waiting(node, 'saving');
  saved.on('scores_have_saved', (msg) => {
    const { second, ...first } = msg.get('result') as Standing & { second?: Standing };
    const result = { ...withPlace(first), ...(second && { second: withPlace(second) }), game: key };
    pass.variables.set(stored, 'flow', settings.store, result);
    out.if(
      or(isRanked(first), second ? isRanked(second) : false),
      () => node.send(0, msg.with({ result })),
      () => node.send(1, msg.with({ result })),
    );
  });

  return (msg) => {
    const sources = settings.score2 ? [settings.score, settings.score2] : [settings.score];
    const scores = sources.map((source) => node.readNumber(source, msg));
    const level = node.readNumber(settings.level, msg);
    if (scores.some((score) => !numOf(score).bounds.isWhole)) pass.findings.add(HAS_TENTHS);
    const kept = scores.map((score) => (pass.findings.has(HAS_TENTHS) ? inTenths(node, score) : score));
    pass.play.end();
    pass.variables.set(stored, 'flow', settings.store, {});
    const helped = areSame(out, msg.get('helped'), true);
    const isLost = (by: unknown): Truth => areSame(out, msg.get('lost'), by);
    const isFair = and(not(helped), not(isLost(true)));
    const winner =
      settings.score2 && (out.held(winnerOf(scores, settings.better, isLost), 'winner') as Numeric);
    const isOut = (player: number): Truth =>
      winner !== undefined && (settings.winnerOnly ? compared(winner, '!=', player) : isLost(player));
    const argumentsOf = (score: Numeric, index: number): Expr[] => {
      const counts = and(
        and(isFair, not(isOut(index + 1))),
        settings.better === 'lower' || compared(score, '>', 0),
      );
      return [level, kept[index] ?? score, counts, ...(helped === false ? [] : [helped])].map(codeOf);
    };
    const standings = save(node, scores.map(argumentsOf));
    const [first, second] = standings.map((standing, index) => ({
      level,
      score: scores[index],
      ...standing,
    }));
    const result = second ? { ...first, player: 1, winner, second: { ...second, player: 2 } } : first;
    saved.start('wait_for_scores', msg.with({ payload: scores[0], result }, 'score'));
  };
});
