import { randomInt } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { Node, NodeAPI } from 'node-red';
import type { RandomInteger } from '../../rules/random.js';
import { seededRandom } from '../../rules/seeded-random.js';
import type { Message } from './register.js';
import { arcadeSettings } from './settings.js';
import { visitOf, type Play } from './visit.js';

export function firstSeed(RED: NodeAPI): number {
  return arcadeSettings(RED).seed ?? randomInt(2 ** 32);
}

export function seedAfter(seed: number): number {
  return crc32('next', seed);
}

/**
 * A node's random numbers. Each node has a sequence of its own, so that one game's draws do not
 * change another's, and it starts again from the seed of each game that is being recorded.
 */
export function randomFor(
  RED: NodeAPI,
  node: Node,
): (msg: Message) => { random: RandomInteger; isNewGame: boolean } {
  let random = seededRandom(crc32(node.id, firstSeed(RED)));
  let seededFor: Play | undefined;
  return (msg) => {
    const play = visitOf(msg)?.game.play;
    const isNewGame = play !== undefined && play !== seededFor;
    if (isNewGame) random = seededRandom(crc32(node.id, (seededFor = play).seed));
    return { random, isNewGame };
  };
}
