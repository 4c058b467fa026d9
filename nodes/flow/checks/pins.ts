// Pins that a board has not, or that two nodes cannot share.

import { attempt, problemOf } from '../attempt.js';
import { boardNamesOf, boardOf, isArcadeBoard, modelOf, nodesOnBoard } from '../boards.js';
import { conflictOf, type PinClaim } from '../claims.js';
import { variableIn } from '../environment.js';
import type { Flow } from '../flow.js';
import { grouped } from '../grouped.js';
import type { Model } from '../pinouts.js';
import { ALL_PIN_COUNT, LED_PIN, pinName } from '../pins.js';
import { textOf, type FlowNode } from '../stored.js';
import { partOf, partsOf } from '../wiring.js';
import type { Problem } from './problem.js';

type Claim = PinClaim & { nodeId: string };

/** A third node that uses a pin in the same way adds nothing to the first two. */
const KEPT_OF_A_KIND = 2;

function claimsIn(flow: Flow, node: FlowNode, key: string, model?: Model): PinClaim[] {
  const field = flow.definitionOf(node)?.fields[key];
  const raw = node[key] === undefined ? String(field?.initial) : textOf(node, key);
  return (field?.claims?.(raw, node, model) ?? []).map((claim) => ({ ...claim, owner: flow.placeOf(node) }));
}

function claimsByBoard(flow: Flow): Map<string | undefined, Claim[]> {
  const claimsOf = (node: FlowNode): Claim[] =>
    [
      ...(flow.definitionOf(node)?.fixedClaims?.(node) ?? []),
      ...flow.fieldsOf(node).flatMap(([key]) => attempt(() => claimsIn(flow, node, key)) ?? []),
    ].map((claim) => ({ ...claim, nodeId: node.id }));
  return new Map(
    boardNamesOf(flow).map((board) => {
      const kinds = grouped(nodesOnBoard(flow, board).flatMap(claimsOf), ({ pin, use }) => [`${pin} ${use}`]);
      return [board, [...kinds.values()].flatMap((claims) => claims.slice(0, KEPT_OF_A_KIND))];
    }),
  );
}

function claimsBeside(flow: Flow, node: FlowNode): Claim[] {
  return (flow.once(claimsByBoard).get(boardOf(flow, node)) ?? []).filter(({ nodeId }) => nodeId !== node.id);
}

/** What is wrong with the pins in a field, alone or beside the other nodes. */
export function pinProblem(flow: Flow, node: FlowNode, key: string): string | undefined {
  return problemOf(() => {
    for (const claim of claimsIn(flow, node, key, modelOf(flow, boardOf(flow, node)))) {
      const conflict = conflictOf(claim, claimsBeside(flow, node));
      if (conflict) throw new Error(conflict);
    }
  });
}

/**
 * The pins that can do the field's job and that no other part has. Tones share their speaker.
 * D13 is no pull-up input on any model, since its LED loads it on many clones of the UNO too.
 */
export function freePins(flow: Flow, node: FlowNode, key: string): number[] {
  const others = claimsBeside(flow, node);
  return [...Array(ALL_PIN_COUNT).keys()]
    .map((pin) => ({ ...node, [key]: pinName(pin) }))
    .filter((trial) => !pinProblem(flow, trial, key))
    .flatMap((trial) => claimsIn(flow, trial, key))
    .filter(({ pin, use }) => pin !== LED_PIN || use !== 'pullup')
    .filter(({ pin, use }) => use === 'tone' || others.every((other) => other.pin !== pin))
    .map(({ pin }) => pin);
}

/** Many nodes may read a pin, but it cannot be two of the game's buttons. */
function doubledButtons(flow: Flow, nodes: FlowNode[]): Problem[] {
  const buttons = nodes.flatMap((node) => {
    const part = partOf(flow, node);
    return part?.kind === 'button' && part.number ? [{ node, pin: part.pin, number: part.number }] : [];
  });
  const byPin = grouped(buttons, ({ pin }) => [pin]);
  return buttons.flatMap(({ node, pin, number }) => {
    const other = byPin.get(pin)?.find((each) => each.number !== number);
    if (!other) return [];
    const text = `${pinName(pin)} is button ${number} here, and button ${other.number} at ${flow.placeOf(other.node)}; give each button its own pin`;
    return [{ node, field: 'pin', text, isOnlyFound: true }];
  });
}

/** What is wrong with a board's model, or else with the pins and parts of each of its nodes. */
export function wiringProblems(flow: Flow, boardName: string): Problem[] {
  const nodes = nodesOnBoard(flow, boardName);
  const modelProblem = problemOf(() => modelOf(flow, boardName));
  if (modelProblem)
    return flow
      .withRole('board', nodes)
      .slice(0, 1)
      .map((node) => ({ node, field: 'model', text: modelProblem }));

  const parts = partsOf(flow, boardName);
  const own = nodes.flatMap((node): Partial<Problem>[] => {
    const { partsCheck } = flow.definitionOf(node) ?? {};
    const settings = partsCheck && flow.settingsOf(node);
    return [
      ...flow
        .fieldsOf(node)
        .filter(([key, field]) => field.claims && !variableIn(node[key]))
        .map(([field]) => ({ node, field, text: pinProblem(flow, node, field) })),
      { node, field: partsCheck?.field, text: settings && partsCheck.problem(settings, parts) },
    ];
  });
  return [
    ...own.filter((problem): problem is Problem => Boolean(problem.text)),
    ...doubledButtons(flow, nodes),
  ];
}

/** A board that only stock nodes use, by its port, may be of any kind. */
export function checkWiring(flow: Flow): Problem[] {
  const ours = flow.withRole('board').filter(({ id }) => isArcadeBoard(flow, id));
  return [...new Set(ours.map((node) => boardOf(flow, node) ?? ''))].flatMap((name) =>
    wiringProblems(flow, name),
  );
}
