// The drawings and tables of one board, from the flows.

import { strToU8, zipSync } from 'fflate';
import { readSettings, type Definition } from '../palette/shared/definition.js';
import { nodeFolders } from '../palette/shared/folders.js';
import { boardNamesById } from '../wiring/boards.js';
import { pinClash } from '../wiring/drawings/circuit.js';
import { plansOf, type Plans } from '../wiring/drawings/plans.js';
import { drawStates } from '../wiring/drawings/states.js';
import { enabledNodes, labelOf, textOf, type FlowNode } from '../wiring/flow.js';
import { partsOf, STOCK_PIN_USES } from '../wiring/parts.js';
import { transitionsOf } from '../wiring/transitions.js';
import { canSharePin, parsePin, pinName, type PinUse } from '../wiring/pins.js';
import { UserError } from './user-error.js';

export type Files = Record<string, string | Uint8Array>;

/** The nodes whose fields decide how a game plays. */
const TUNED_TYPES = [
  'round timer',
  'difficulty',
  'random pick',
  'bit compose',
  'bit compare',
  'phase timer',
  'pulse',
  'chalkboard',
  'magnet rest',
  'code entry',
];
const PLUMBING_FIELDS = ['arduino', 'game', 'store'];
/** A fixed date keeps the Fritzing file the same from run to run. */
const FRITZING_DATE = new Date(2000, 0, 1);

const definitions = new Map<string, Definition>();
for (const folder of nodeFolders()) {
  const { default: definition } = (await import(`../palette/${folder}/definition.js`)) as {
    default: Definition;
  };
  definitions.set(definition.type, definition);
}

export function markdownTable(heads: string[], rows: readonly (readonly (string | number)[])[]): string {
  const cell = (value: string | number): string =>
    String(value)
      .replace(/\s+/g, ' ')
      .replace(/[\\|<[*_`]/g, '\\$&');
  return [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
}

/** Refuses a node whose fields are wrong, or whose pin another node has. */
function requireSound(nodes: readonly FlowNode[]): void {
  const owners = new Map<number, { node: FlowNode; use: PinUse }>();
  for (const node of nodes) {
    try {
      const definition = definitions.get(node.type);
      if (definition) readSettings(definition, node);
      const use = 'pin' in node && (definition ? 'output' : STOCK_PIN_USES[textOf(node, 'state')]);
      if (!use) continue;
      const pin = parsePin(textOf(node, 'pin'), use);
      const owner = owners.get(pin);
      const isOneSpeaker = node.type === 'tone' && owner?.node.type === 'tone';
      if (owner && !isOneSpeaker && !canSharePin(owner.use, use)) {
        throw new Error(`${pinName(pin)} is taken by ${labelOf(owner.node)}`);
      }
      owners.set(pin, { node, use });
    } catch (cause) {
      throw new UserError(`mend ${labelOf(node)} first: ${(cause as Error).message}`, { cause });
    }
  }
}

export class BoardDocuments {
  readonly title: string;
  readonly plans: Plans;
  private readonly flows: FlowNode[];
  private readonly game?: FlowNode;
  /** The nodes on the tabs that use the board, and the game's config nodes. */
  private readonly nodes: FlowNode[];

  constructor(flows: readonly FlowNode[], board: string) {
    this.flows = enabledNodes(flows);
    const names = boardNamesById(flows);
    const users = this.flows.filter((node) => names.get(textOf(node, 'arduino')) === board);
    const tabs = new Set(users.flatMap(({ z }) => z ?? []));
    this.game = users.find(({ type }) => type === 'game');
    this.nodes = this.flows.filter(({ z, game }) => (z ? tabs.has(z) : this.game && game === this.game.id));
    this.title = textOf(this.game, 'name') || board;

    // A node with a bad pin gives no part, and would be missing from the drawings unnoticed.
    requireSound([...new Set([...users, ...this.nodes.filter(({ type }) => type === 'chalkboard')])]);
    const parts = partsOf(flows, board);
    const problem = parts.length > 0 ? pinClash(parts) : 'no node uses its pins';
    if (problem) throw new UserError(`cannot draw the board ${board}: ${problem}`);
    const chalkboard = this.nodes.find(({ type }) => type === 'chalkboard');
    const grid = chalkboard && { columns: Number(chalkboard.columns), rows: Number(chalkboard.rows) };
    this.plans = plansOf(this.title, parts, grid);
  }

  get drawings(): Files {
    const { breadboard, schematic, fritzing } = this.plans;
    const files: Files = { 'breadboard.svg': breadboard, 'schematic.svg': schematic };
    if (fritzing)
      files['circuit.fzz'] = zipSync({ 'circuit.fz': strToU8(fritzing) }, { mtime: FRITZING_DATE });
    return files;
  }

  get stateDiagram(): string | undefined {
    if (!this.game) return undefined;
    const transitions = transitionsOf(
      this.flows,
      this.game.id,
      ({ type }, port) => definitions.get(type)?.outputs?.[port],
    );
    return drawStates(this.title, textOf(this.game, 'firstPhase').toLowerCase(), transitions);
  }

  get wiringTables(): string {
    const { pins, shopping } = this.plans;
    return `${markdownTable(['pin', 'goes to'], pins)}\n\n${markdownTable(['count', 'part'], shopping)}`;
  }

  get parameterTable(): string {
    const rows = TUNED_TYPES.flatMap((type) =>
      this.nodes
        .filter((node) => node.type === type)
        .flatMap((node) => {
          const group = textOf(
            this.flows.find(({ id }) => id === node.g),
            'name',
          );
          return Object.entries(definitions.get(type)?.fields ?? {})
            .filter(([key]) => !PLUMBING_FIELDS.includes(key))
            .map(([key, { label, initial }]) => {
              const value = textOf(node, key) || JSON.stringify(node[key] ?? initial);
              return [group, textOf(node, 'name') || type, label, value];
            });
        }),
    );
    return markdownTable(['group', 'node', 'field', 'value'], rows);
  }
}
