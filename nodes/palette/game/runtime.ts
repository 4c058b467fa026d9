import type { Node, NodeAPI } from 'node-red';
import { linkOf } from '../../board/stock-adapter.js';
import { deployedNodes } from '../shared/flow.js';
import { firstSeed } from '../shared/random.js';
import { configRuntime } from '../shared/register.js';
import definition from './definition.js';
import { Game } from './game.js';

const ONLOOKERS = ['comment', 'debug', 'group'];

/** The running nodes on the tabs where the game is played. A deploy replaces those it restarts. */
function playersOf(RED: NodeAPI, gameId: string): Set<Node> {
  const flow = deployedNodes(RED);
  const tabs = new Set(flow.filter((node) => node.game === gameId).map((node) => node.z));
  const players = flow.filter((node) => tabs.has(node.z) && !ONLOOKERS.includes(node.type));
  return new Set(players.map((node) => RED.nodes.getNode(node.id)));
}

const { register, find } = configRuntime(definition, ({ RED, node, settings }) => {
  const game = new Game(
    settings.key,
    settings.arduino ? linkOf(RED, settings.arduino) : undefined,
    firstSeed(RED),
  );
  let players = new Set<Node>();
  const onDeployed = (): void => {
    const earlier = players;
    players = playersOf(RED, node.id);
    const isUntouched = players.size === earlier.size && [...players].every((player) => earlier.has(player));
    if (!isUntouched) game.enter(settings.firstPhase);
  };
  RED.events.on('flows:started', onDeployed);
  node.on('close', () => {
    RED.events.off('flows:started', onDeployed);
    game.stop();
  });
  return game;
});

export default register;
export const findGame = find;
