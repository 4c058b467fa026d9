// The rules of a game, derived from its flow: the settings that have a say in the score, and which
// of their nodes lead to which. Ids, places, names and whatever lies between those nodes are left out.

import { createHash } from 'node:crypto';
import { boardOf } from '../flow/boards.js';
import type { RuleSetting } from '../flow/definition.js';
import { isWire, type Edge, type Flow } from '../flow/flow.js';
import type { FlowNode } from '../flow/stored.js';
import type { Measure, Rules } from '../scores/results.js';
import type { KnownRules } from '../scores/sketch-rules.js';
import { ruleSettingsOf } from './rule-settings.js';

const MAX_FACT_LENGTH = 120;
/** Our nodes read these of any message. */
const ALWAYS_READ = ['msg.topic', 'msg.reset', 'msg.lost', 'msg.helped'];

const savesOf = (flow: Flow, gameId: string): FlowNode[] => flow.withRole('saves', flow.nodesOfGame(gameId));

/** The node at which a game that begins here is most likely to be saved. */
export function saveAfter(flow: Flow, gameId: string, beginId?: string): FlowNode | undefined {
  const begins = flow.nodesOfGame(gameId).filter(({ id }) => id === beginId);
  return flow.withRole('saves', [...flow.after(begins, () => true)])[0] ?? savesOf(flow, gameId)[0];
}

/** A play runs from the phase in which it begins to its result. What leads up to that phase is no part of it. */
function withinPlay(flow: Flow, gameId: string, firstPhase: string): (edge: Edge) => boolean {
  const begins = flow.withRole('begins', flow.nodesOfGame(gameId));
  const startPhases =
    begins.length > 0
      ? [...flow.before(begins, isWire)].flatMap((node) => flow.phasesOf(node, 'handles'))
      : [firstPhase];
  return ({ from, phase }) =>
    flow.definitionOf(from)?.role !== 'saves' &&
    (phase === undefined || (from.id !== gameId && !startPhases.includes(phase)));
}

/** The nodes on the way to a result, and those that set a variable which one of them reads. */
function settingsInPlay(
  flow: Flow,
  saves: FlowNode[],
  isInPlay: (edge: Edge) => boolean,
): Map<FlowNode, RuleSetting[]> {
  const involved = flow.before(saves, isInPlay);
  const tabs = new Set([...involved].map((node) => flow.tabOf(node)));
  const candidates = flow.nodes
    .filter((node) => tabs.has(flow.tabOf(node)))
    .flatMap((node) => ruleSettingsOf(flow, node).map((setting) => ({ node, setting })));
  const isSave = (node: FlowNode): boolean => flow.definitionOf(node)?.role === 'saves';
  const read = new Set(ALWAYS_READ);
  const isPresented = (node: FlowNode): boolean =>
    flow.edgesFrom(node).every(({ to }) => flow.definitionOf(to)?.role === 'presents');
  const counts = (node: FlowNode, { writes, isOnlyData }: RuleSetting): boolean =>
    (involved.has(node) && !isOnlyData) ||
    writes.some((name) => {
      if (!name.startsWith('msg.')) return read.has(name) && (involved.has(node) || !isSave(node));
      return involved.has(node) && (name === 'msg.payload' ? !isPresented(node) : read.has(name));
    });

  const counted = new Set<RuleSetting>();
  for (let size = -1; size < counted.size;) {
    size = counted.size;
    for (const { node, setting } of candidates) {
      if (counted.has(setting) || !counts(node, setting)) continue;
      counted.add(setting);
      for (const name of setting.reads) read.add(name);
      if (involved.has(node)) continue;
      for (const cause of flow.before([node], (edge) => isWire(edge) && isInPlay(edge))) involved.add(cause);
    }
  }
  const settings = new Map<FlowNode, RuleSetting[]>();
  for (const { node, setting } of candidates)
    if (counted.has(setting)) settings.set(node, [...(settings.get(node) ?? []), setting]);
  return settings;
}

/** The nodes that have a say in the score. */
export function ruleNodesOf(flow: Flow, gameId: string, firstPhase: string): Set<FlowNode> {
  return new Set(settingsInPlay(flow, savesOf(flow, gameId), withinPlay(flow, gameId, firstPhase)).keys());
}

export function rulesOf(flow: Flow, gameId: string, firstPhase: string): Rules {
  const isInPlay = withinPlay(flow, gameId, firstPhase);
  const saves = savesOf(flow, gameId);
  const settings = settingsInPlay(flow, saves, isInPlay);
  const describe = (node: FlowNode): string =>
    JSON.stringify([node.type, settings.get(node)?.map(({ text }) => text)]);

  /** For each output, the next nodes that have a say. */
  const sequelsOf = (node: FlowNode): string[] =>
    flow
      .edgesFrom(node)
      .filter(isInPlay)
      .flatMap(({ port, to }) =>
        [...flow.after([to], (edge) => isInPlay(edge) && !settings.has(edge.from))]
          .filter((next) => settings.has(next))
          .map((next) => `${port} ${describe(next)}`),
      );
  const lines = [...settings.keys()].map((node) =>
    [describe(node), ...new Set(sequelsOf(node).sort())].join(),
  );
  const facts = [...settings].flatMap(([node, own]) =>
    own.map(({ text }) => `${node.type}: ${text}`.slice(0, MAX_FACT_LENGTH)),
  );
  return {
    key: createHash('sha256').update(lines.sort().join('\n')).digest('hex').slice(0, 16),
    facts: [...new Set(facts)].sort(),
    measures: saves
      .flatMap((node) => (flow.settingsOf(node) as Measure | undefined) ?? [])
      .map(({ unit, better }) => ({ unit, better })),
  };
}

/** Those of every game in a flow that is not running. */
export function knownRulesOf(flow: Flow): (KnownRules & { board?: string })[] {
  return flow.withRole('game').flatMap((game) => {
    const [key, [firstPhase = '']] = [flow.settingsOf(game)?.key, flow.phasesOf(game, 'enters')];
    return typeof key === 'string'
      ? { game: key, board: boardOf(flow, game), rules: rulesOf(flow, game.id, firstPhase) }
      : [];
  });
}
