import type { Phases } from './behaviour.js';
import type { Game } from './game.js';
import type { HostedNode } from './hosted-node.js';
import type { Visit } from './visit.js';

const MAX_ROUNDS = 100_000;

/** A game as one node sees it. The editor shows on that node where the game is, and how it came there. */
export function phasesFor(node: HostedNode, game: Game): Phases {
  const markUntilEnd = (text: string): void => {
    node.show({ fill: 'green', shape: 'dot', text });
    game.visit?.onEnd(() => node.status(''));
  };
  const { trace } = node.arcade.engine;
  const entrant = {
    id: node.red.id,
    onEntered: () => markUntilEnd('came this way'),
    onLost: (winner: string) => trace.note(node.red, 'dropped', `enter ${winner} came first`),
  };
  return {
    enter: (phase, { payload }) => game.enter(phase, payload, entrant),

    whenEntered: (wanted, listener) =>
      node.listen(game, 'entered', ({ id, phase }: Visit, payload: unknown) => {
        if (phase !== wanted) return;
        markUntilEnd('now');
        listener({ topic: phase, payload, visit: id });
      }),

    during: (phases, listener) => {
      node.listen(game, 'entered', ({ phase }: Visit) => phases.includes(phase) && markUntilEnd('open'));
      return (msg) => {
        if (game.visit && phases.includes(game.visit.phase)) listener({ ...msg, visit: game.visit.id });
        else if (trace.isOn)
          trace.note(node.red, 'dropped', `closed during ${game.visit?.phase ?? 'no phase'}`);
      };
    },

    beginPlay: () => {
      node.status(`seed ${game.beginPlay(node.red.id).seed}`);
      node.arcade.scores.beginGame(game.station.id);
    },

    logRound: (round) => {
      const { rounds } = game.play ?? game.beginPlay();
      if (rounds.length === MAX_ROUNDS) throw new Error(`a game keeps ${MAX_ROUNDS} rounds at most`);
      node.status(`round ${rounds.push(round)}`);
    },
  };
}
