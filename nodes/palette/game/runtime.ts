import type { Node } from 'node-red';
import type { Arcade } from '../../engine/arcade.js';
import { Game, type Plan } from '../../engine/game.js';
import { configRuntime } from '../../engine/register.js';
import { rulesOf, saveAfter } from '../../engine/rules.js';
import { boardOf } from '../../flow/boards.js';
import definition from './definition.js';

/** The running nodes on the tabs where the game is played. A deploy replaces those it restarts. */
function playersOf({ flow, RED }: Arcade, gameId: string): Set<Node> {
  const tabs = new Set(flow.nodesOfGame(gameId).flatMap((node) => flow.tabOf(node) ?? []));
  const players = flow.nodes.filter(
    (node) => tabs.has(node.z ?? '') && flow.definitionOf(node)?.role !== 'watches',
  );
  return new Set(players.map((node) => RED.nodes.getNode(node.id)));
}

function planOf({ flow }: Arcade, gameId: string, firstPhase: string): Plan {
  return {
    firstPhase,
    rules: rulesOf(flow, gameId, firstPhase),
    saveAfter: (id) => saveAfter(flow, gameId, id)?.id,
  };
}

export default configRuntime(definition, (node, { key, arduino, firstPhase }) => {
  const { arcade } = node;
  const { id } = node.red;
  const link = arduino ? node.link(arduino) : undefined;
  const station = { id, game: key, board: boardOf(arcade.flow, node.stored) };
  const game = new Game(arcade.engine, station, link, planOf(arcade, id, firstPhase), arcade.firstSeed());
  const follower = (handled: () => void): void => game.lane.whenIdle(handled);
  arcade.engine.games.add(game);
  link?.schedule.followers.add(follower);

  let players = new Set<Node>();
  let withdrawRules: (() => void) | undefined;
  node.listen(arcade, 'deployed', () => {
    const earlier = players;
    players = playersOf(arcade, id);
    const isUntouched = players.size === earlier.size && [...players].every((player) => earlier.has(player));
    if (isUntouched) return;
    void game.cutShort();
    if (withdrawRules) game.plan = planOf(arcade, id, firstPhase);
    withdrawRules?.();
    withdrawRules = arcade.scores.deploy(key, game.plan.rules);
    game.enter();
  });
  // The board has a game of its own, so this one waits at its start, as it does with no board.
  if (link)
    node.listen(link, 'watching', () => {
      void game.cutShort();
      game.enter();
    });
  node.onClose(() => {
    arcade.engine.games.delete(game);
    link?.schedule.followers.delete(follower);
    withdrawRules?.();
    game.stop();
  });
  return game;
});
