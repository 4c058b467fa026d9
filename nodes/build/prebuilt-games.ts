import { join } from 'node:path';
import { compileSketch, type Sketch } from '../compiler/sketch.js';
import { readFlows } from '../data/flows-file.js';
import { flowOf } from '../engine/catalogue.js';
import { PACKAGE_ROOT } from '../paths.js';

const GAMES = [
  ['flows.json', 'gmb'],
  ['flows.json', 'mastermind'],
  ['flows.json', 'minesweeper'],
  ['examples/Echo.json', 'echo'],
  ['examples/Turn on the Sequence.json', 'sequence'],
  ['examples/Whack-a-mole.json', 'mole'],
  ['examples/Duel.json', 'duel'],
  ['examples/Blank game.json', 'mygame'],
] as const;

/** The sketches of the games whose hex is committed. */
export function shippedSketches(): Sketch[] {
  return GAMES.map(([file, board]) => compileSketch(flowOf(readFlows(join(PACKAGE_ROOT, file))), board));
}
