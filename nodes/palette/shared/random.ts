import { randomInt } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { Node, NodeAPI } from 'node-red';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { RandomInteger } from '../../rules/random.js';
import { arcadeSettings } from './settings.js';

/** Each node has a sequence of its own, so that one game's draws do not change another's. */
export function randomFor(RED: NodeAPI, node: Node): RandomInteger {
  const generator = mersenne(crc32(node.id, arcadeSettings(RED).seed ?? randomInt(2 ** 32)));
  return (from, to) => uniformInt(generator, from, to);
}
