import { setTimeout as delay } from 'node:timers/promises';
import type { Play } from '../../engine/game.js';
import { runtime } from '../../engine/register.js';
import type { Result, Standing } from '../../scores/results.js';
import definition from './definition.js';

/** A deploy waits no longer for the disk; the game stays in the queue. */
const CLOSING_MS = 1000;
/** Waiting for the disk is not waiting for the player, so this many saves in a row are a loop. */
const MOST_SAVES_IN_A_ROW = 4;
const NOBODY = 0;

function winnerOf([first = 0, second = 0]: number[], better: Result['better'], lost: unknown): number {
  if (lost === 1 || lost === 2) return 3 - lost;
  if (lost === true || first === second) return NOBODY;
  return first > second === (better === 'higher') ? 1 : 2;
}

export default runtime(definition, (node, settings) => {
  const { unit, better, winnerOnly } = settings;
  const sources = settings.score2 ? [settings.score, settings.score2] : [settings.score];
  const game = node.game(settings.game);
  const keeper = node.arcade.scores;
  let sent: { id?: number; winner: number } | undefined;

  const summaryOf = ([first, second]: Standing[], winner: number): object => ({
    ...first,
    game: game.key,
    ...(second && { second, winner }),
  });

  const onChange = (): void => {
    const { problem } = keeper;
    const standings = keeper.standingsOf(game.station.id);
    const id = standings[0]?.id;
    // A removal changes the place, which the flow may still go by.
    if (id !== undefined && id === sent?.id) node.set(settings.store, summaryOf(standings, sent.winner));
    if (problem) node.show({ fill: 'red', shape: 'ring', text: problem });
    else node.show(id ? { fill: 'green', shape: 'dot', text: `saved game ${id}` } : {});
  };

  /** The rounds go with player 1, so that the charts count each once. */
  const resultsOf = ({ seed, rules, rounds }: Play, scores: number[], level: number): Result[] => {
    const at = Date.now();
    return scores.map((score, index) => ({
      ...{ game: game.key, rules, level, score, unit, better, seed, at, rounds: index === 0 ? rounds : [] },
      ...{ counts: better === 'lower' || score > 0, helped: false, unfinished: false },
    }));
  };

  /** What is not known yet counts as 0. Where lower is better, stopping early is no feat, and nobody has won. */
  const rescue = (play: Play, helped: boolean): Promise<unknown> => {
    const soFar = (source: typeof settings.score, otherwise = 0): number => {
      try {
        return node.readNumber(source, {});
      } catch {
        return otherwise;
      }
    };
    const scores = sources.map((source) => soFar(source, play.scoreSoFar?.()));
    const mayCount = better === 'higher' && !winnerOnly && !helped;
    return Promise.all(
      resultsOf(play, scores, soFar(settings.level)).map((result) =>
        keeper.save({ ...result, helped, unfinished: true, counts: result.counts && mayCount }),
      ),
    );
  };

  node.listen(keeper, 'change', onChange);
  game.rescues.set(node.red.id, rescue);
  node.red.on('close', (done: () => void) => {
    game.rescues.delete(node.red.id);
    void Promise.race([game.cutShort(), delay(CLOSING_MS, undefined, { ref: false })]).then(() => done());
  });

  return (msg) => {
    const scores = sources.map((source) => node.readNumber(source, msg));
    const level = node.readNumber(settings.level, msg);
    const helped = msg.helped === true;
    const winner = winnerOf(scores, better, msg.lost);
    const isOut = (player: number): boolean =>
      helped ||
      msg.lost === true ||
      (scores.length > 1 && (winnerOnly ? player !== winner : player === msg.lost));
    const results = resultsOf(game.endPlay(), scores, level).map((result, index) => ({
      ...result,
      helped,
      counts: result.counts && !isOut(index + 1),
    }));
    sent = undefined;
    node.set(settings.store, {});

    const later = node.lane.detour(MOST_SAVES_IN_A_ROW);
    void keeper.saveAll(results, game.station).then((standings) =>
      later(() => {
        const result = summaryOf(standings, winner);
        sent = { id: standings[0]?.id, winner };
        node.set(settings.store, result);
        node.send(standings.some(({ place }) => place) ? 0 : 1, { ...msg, payload: scores[0], result });
      }),
    );
  };
});
