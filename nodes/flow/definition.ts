import type { PinClaim } from './claims.js';
import { unsetVariable, variableIn } from './environment.js';
import type { Field } from './fields.js';
import type { Part } from './parts.js';
import type { FlowNode } from './stored.js';

export type Fields = Record<string, Field<unknown>>;
export type Settings<F extends Fields> = { [Key in keyof F]: ReturnType<F[Key]['parse']> };

export type Message = Readonly<Record<string, unknown>>;

/** What one node adds to the rules of a game, and the values that it reads and writes for that. */
export interface RuleSetting {
  /** As the host reads it: "T1 8". */
  text: string;
  /** Names such as "flow.score" or "msg.payload". */
  reads: string[];
  writes: string[];
  /** Set for a step that counts only if a rule reads what it writes; it may be just a text for the LCD. */
  isOnlyData?: true;
}

/** Brings stored settings from one version to the next. */
export interface Upgrade {
  /** The fields that the older version had and the newer has not. */
  drops?: string[];
  up(stored: FlowNode): FlowNode;
}

/** What no field can check alone, and the field that takes the blame. */
interface Check<F extends Fields> {
  field: string;
  problem(settings: Settings<F>): string | undefined;
}

/** All that others need to know of a node. It imports nothing of the editor or the runtime. */
export interface Definition<F extends Fields = Fields> {
  type: string;
  /** Its place in the palette. A stock node is Node-RED's or another package's, and is only described here. */
  kind: 'game' | 'phase' | 'board' | 'scores' | 'puzzle' | 'config' | 'stock';
  /** A Font Awesome 4 name. */
  icon?: string;
  /** A field declares the pins, phases and variables that it names. */
  fields: F;
  /** One for each version of the stored settings after the first. */
  upgrades?: Upgrade[];
  check?: Check<F> | Check<F>[];
  /** Shown on a node with no name. */
  label?(settings: Settings<F>): string;
  /** True if its folder has a preview.ts, which the form shows. */
  hasPreview?: boolean;
  /** The name of the websocket over which it feeds pages. */
  pageFeed?: string;

  /**
   * A `wire` hands a message on as it is, and a `gate` does so during its phases. A node that `presents`
   * turns a payload into text or sound. One that `watches` has no effect on a game, and is not on the chip.
   */
  role?: 'board' | 'game' | 'wire' | 'gate' | 'begins' | 'saves' | 'presents' | 'watches';
  /** The fields that have a say in the score. Changing one starts new leaderboards. */
  ruleFields?: string[];
  /** More of them, which count only when they are changed. So a node can gain one, and no leaderboard ends. */
  addedRuleFields?: string[];
  /** In place of `ruleFields`, for a node whose fields are lists of steps. */
  ruleSettings?(node: FlowNode): RuleSetting[];
  /** The fields that the hand-in lists as the game's parameters. */
  tunedFields?: string[];
  /** The flow variables that it uses, besides those that a field declares. */
  variables?(node: FlowNode): { reads: string[]; writes: string[] };

  /** The label of the input port, if there is one. */
  input?: string;
  outputs?: string[];
  /** For a node whose field `outputs` sets the number of its ports. */
  outputLabel?(index: number, count: number): string;
  /** Words for the arrow in a state diagram, if the port's label will not do. */
  cause?(settings: Settings<F>, port: number): string | undefined;
  /** Throws for a message that it cannot take. */
  takes?(msg: Message, settings: Settings<F>): unknown;
  /** Messages that a port is sure to send some time, the extremes among them. */
  sends?(settings: Settings<F>, port: number): Message[];
  /** What it makes of a message that it hands on, where that is sure. */
  passes?(msg: Message, settings: Settings<F>): Message | undefined;
  /** Set if every message makes it send, with no wait for a player or a clock. */
  neverWaits?: true;
  /** Set if what it sends belongs to no phase. */
  outlivesPhases?: true;
  /** The stopwatch that it starts or reads. A chip must not stop its clock in between. */
  stopwatch?(settings: Settings<F>): { name: string; isStart: boolean };
  /** The longest that it keeps a message before its first output is sure to send; a moment counts as 0. */
  longestWait?(settings: Settings<F>): number | undefined;
  /** The shortest that it does, if the end of a phase drops the message. Both are in seconds. */
  shortestWait?(settings: Settings<F>): number | undefined;
  /** What a node `tells` from its first output reaches those on its tab that `hear` it, with no wire. */
  tells?: 'press';
  hears?: 'press';
  /** What it is in charge of, on its board or in its game. Only one tab may be. */
  drives?: 'game' | 'LCD';

  /** Pins that it needs, and that no field of it names. */
  fixedClaims?(node: FlowNode): PinClaim[];
  /** The device on the I2C bus that it talks to. The search for an LCD's backpack leaves that one alone. */
  i2cAddress?(settings: Settings<F>): number;
  /** What is wired to the board for it. */
  part?(settings: Settings<F>, name: string): Part | undefined;
  /** What it adds to the parts that feed it, to those that it feeds, or to all on its board. */
  marks?: {
    parts: 'before' | 'after' | 'board';
    mark(part: Part, settings: Settings<F>, port: number): Part;
  };
  /** What it needs of the parts on its board, and the field that takes the blame. */
  partsCheck?: { field: string; problem(settings: Settings<F>, parts: readonly Part[]): string | undefined };
}

/** For `passes`. */
export const asItIs = (msg: Message): Message => msg;

/** For `sends`. */
export function payloads(...values: unknown[]): Message[] {
  return values.map((payload) => ({ payload }));
}

export function define<F extends Fields>(definition: Definition<F>): Definition<F> {
  return definition;
}

export function parseField<Value>(field: Field<Value>, stored: unknown): Value {
  const raw = stored ?? field.initial;
  try {
    return field.parse(typeof raw === 'string' ? raw : JSON.stringify(raw));
  } catch (cause) {
    const variable = variableIn(raw);
    const problem = variable ? unsetVariable(variable) : (cause as Error).message;
    throw new Error(`${field.label}: ${problem}`, { cause });
  }
}

export function versionOf({ upgrades = [] }: Pick<Definition, 'upgrades'>): number {
  return upgrades.length + 1;
}

/** The stored node with the settings of today's version. One that names no version has the first. */
export function upgraded(definition: Pick<Definition, 'upgrades'>, stored: FlowNode): FlowNode {
  const [version, newest] = [Number(stored.settingsVersion) || 1, versionOf(definition)];
  if (version > newest)
    throw new Error('its settings were saved by a newer release of the arcade; update this one');
  if (version === newest) return stored;
  const steps = definition.upgrades?.slice(version - 1) ?? [];
  const dropped = steps.flatMap(({ drops = [] }) => drops).map((key) => [key, undefined] as const);
  return {
    ...steps.reduce((node, step) => step.up(node), stored),
    ...Object.fromEntries(dropped),
    settingsVersion: newest,
  };
}

export function checksOf<F extends Fields>({ check = [] }: Definition<F>): Check<F>[] {
  return Array.isArray(check) ? check : [check];
}

export function readSettings<F extends Fields>(definition: Definition<F>, node: object): Settings<F> {
  const stored = upgraded(definition, node as FlowNode);
  const entries = Object.entries(definition.fields).map(([key, field]) => [
    key,
    parseField(field, stored[key]),
  ]);
  const settings = Object.fromEntries(entries) as Settings<F>;
  for (const check of checksOf(definition)) {
    const problem = check.problem(settings);
    if (problem) throw new Error(`${definition.fields[check.field]?.label}: ${problem}`);
  }
  return settings;
}
