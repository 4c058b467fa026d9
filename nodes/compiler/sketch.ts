// A flow to an Arduino project. doc/architecture.md tells how.

import { nodesOnBoard } from '../flow/boards.js';
import type { Flow } from '../flow/flow.js';
import { textOf, type FlowNode } from '../flow/stored.js';
import { wordsOf } from './c/names.js';
import type { Line } from './c/statements.js';
import { tidy } from './c/tidy.js';
import { routinesFrom, type Routine, type Statement } from './c/tree.js';
import { Library } from './library.js';
import { Printer } from './printer.js';
import { programOf } from './program.js';
import { Refusal } from './refusal.js';
import { steeringOf } from './steering.js';
import { stamped, stampOf } from './watched.js';

const MOST_NAME_LETTERS = 60;
/** Windows has no folders of these names. */
const DEVICES = /^(con|prn|aux|nul|(com|lpt)\d)$/;

export interface Sketch {
  /** Safe for the Arduino IDE. The main file is NAME.ino. */
  name: string;
  /** What the board tells an arcade, which then knows whether the flow has changed. */
  stamp: string;
  /** By their paths in the sketch's folder. */
  files: Record<string, string>;
  /** For NAME.ino and the headers beside it: the stored ids of the nodes that each line comes from. */
  linesOf: Record<string, string[][]>;
  /** The running nodes that are a part of the sketch, config nodes included. */
  nodes: FlowNode[];
  /** Those on the game's tabs that only watch. */
  leftOut: FlowNode[];
}

function nameFor(board: string): string {
  const name = /^[a-z0-9][\w-]*$/.test(board) ? board : wordsOf(board).join('_');
  return name === '' || DEVICES.test(name) ? `game${name && '_'}${name}` : name.slice(0, MOST_NAME_LETTERS);
}

/** Throws a Refusal for a flow that the chip cannot run. The same flow always gives the same files. */
export function compileSketch(flow: Flow, boardName: string, { seed }: { seed?: number } = {}): Sketch {
  const { nodes, leftOut } = steeringOf(flow, boardName);
  const program = programOf(flow, boardName, nodes, seed);
  const root = (name: string, body: Statement[]): Routine => ({
    name,
    body,
    traits: [],
    params: [],
    type: 'void',
  });
  const [setup, events] = [root('setup', program.setup), root('loop', program.events)];
  const roots = [...program.phases.map(({ routine }) => routine), setup, events];
  routinesFrom(roots, (routine) => {
    const node = (routine.node ?? nodes[0]) as FlowNode;
    throw new Refusal(flow, [
      {
        node,
        text: 'its wires lead back to it with no wait; on the chip, put a phase timer or a delay into that loop',
      },
    ]);
  });

  const [game] = flow.withRole('game', nodesOnBoard(flow, boardName));
  const library = new Library();
  const title = textOf(game, 'name') || boardName;
  const printer = new Printer(flow, { title, program, setup, events, routines: tidy(roots) }, library);
  const name = nameFor(boardName);
  const { sketch, config, rules } = printer;
  const own = Object.entries({
    [`${name}.ino`]: sketch,
    'config.h': config,
    ...(rules && { 'rules.h': rules }),
  });

  const idsOf = (node: FlowNode | undefined): string[] =>
    node ? [flow.originOf(node).stored.id, ...idsOf(flow.originOf(node).instance)] : [];
  const each = <Item>(derive: (lines: Line[]) => Item): Record<string, Item> =>
    Object.fromEntries(own.map(([path, lines]) => [path, derive(lines)]));
  const joined = (lines: Line[]): string => lines.map(({ text }) => `${text}\n`).join('');
  const headers = Object.fromEntries(program.headers);
  const stamp = stampOf(Object.values({ ...each(joined), ...headers }));
  const texts = { ...each((lines) => stamped(joined(lines), stamp)), ...headers };
  return {
    ...{ name, stamp, nodes, leftOut },
    files: { ...texts, ...library.filesFor(Object.values(texts).join(''), program.longestScreenText) },
    linesOf: each((lines) => lines.map((line) => [...new Set(line.nodes.flatMap(idsOf))])),
  };
}
