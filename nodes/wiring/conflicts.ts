// What cannot work among a flow's nodes, found without running it.

import { boardNamesById } from './boards.js';
import { boardOfChalkboard, sizeOf } from './chalkboards.js';
import { conflictOf, type PinClaim } from './claims.js';
import { enabledNodes, labelOf, textOf, type FlowNode } from './flow.js';
import { keyCountOf, partsOf, partsOfKind, pinUseOf } from './parts.js';
import { I2C_PINS, parsePin, parsePins, PIN_COUNT, pinName, type ClaimUse } from './pins.js';
import { problemOf } from './problem.js';

/** The fields of a node that name pins, and what it does with them. */
export function pinFieldsOf(node: FlowNode): Record<string, ClaimUse> {
  if (node.type === 'keypad') return { rows: 'output', columns: 'pullup' };
  if (node.type === 'key decoder') return { available: 'input', data: 'data' };
  const use = node.type === 'tone' ? 'tone' : pinUseOf(node);
  return use ? { pin: use } : {};
}

function claimsIn(node: FlowNode, field: string): PinClaim[] {
  const use = pinFieldsOf(node)[field];
  try {
    return use ? parsePins(textOf(node, field), use).map((pin) => ({ pin, use, owner: labelOf(node) })) : [];
  } catch {
    return []; // The field's own check reports this.
  }
}

function claimsOf(node: FlowNode): PinClaim[] {
  if (node.type === 'lcd screen') return I2C_PINS.map((pin) => ({ pin, use: 'i2c', owner: 'the LCD' }));
  return Object.keys(pinFieldsOf(node)).flatMap((field) => claimsIn(node, field));
}

/** The editor asks about each node of a flow in turn. */
const claimsByFlow = new WeakMap<readonly FlowNode[], ReturnType<typeof allClaims>>();

function allClaims(flow: readonly FlowNode[]): {
  names: Map<string, string>;
  claims: [FlowNode, PinClaim[]][];
} {
  const claims = enabledNodes(flow).map((node): [FlowNode, PinClaim[]] => [node, claimsOf(node)]);
  return { names: boardNamesById(flow), claims: claims.filter(([, own]) => own.length > 0) };
}

/** Two board nodes may name the same board. */
function claimsBeside(flow: readonly FlowNode[], node: FlowNode): PinClaim[] {
  const known = claimsByFlow.get(flow) ?? allClaims(flow);
  claimsByFlow.set(flow, known);
  const boardOf = ({ arduino }: FlowNode): unknown => known.names.get(arduino as string) ?? arduino;
  return known.claims.flatMap(([other, claims]) =>
    other.id !== node.id && boardOf(other) === boardOf(node) ? claims : [],
  );
}

/** What is wrong with the pins in a field, alone or beside the other nodes. */
export function pinProblem(flow: readonly FlowNode[], node: FlowNode, field: string): string | undefined {
  const use = pinFieldsOf(node)[field];
  if (!use) return undefined;
  const others = claimsBeside(flow, node);
  const misspelling = field === 'pin' ? problemOf(() => parsePin(textOf(node, field), use)) : undefined;
  return (
    misspelling ??
    claimsIn(node, field)
      .map((claim) => conflictOf(claim, others))
      .find(Boolean)
  );
}

/** The pins that can do the field's job and that no other part has. Tones share their speaker. */
export function freePins(flow: readonly FlowNode[], node: FlowNode, field: string): number[] {
  const others = claimsBeside(flow, node);
  return [...Array(PIN_COUNT).keys()]
    .flatMap((pin) => claimsIn({ ...node, [field]: pinName(pin) }, field))
    .filter((claim) => !conflictOf(claim, others))
    .filter(({ pin, use }) => use === 'tone' || others.every((other) => other.pin !== pin))
    .map(({ pin }) => pin);
}

/** A chalkboard with a dot that no switch can stand for could never be cleared. */
export function reachProblem(flow: readonly FlowNode[], chalkboard: FlowNode): string | undefined {
  const size = sizeOf(chalkboard);
  if (!size) return undefined;
  const parts = partsOf(flow, boardOfChalkboard(flow, chalkboard) ?? '');
  const counts = [...partsOfKind(parts, 'keypad'), ...partsOfKind(parts, 'decoder')].map(keyCountOf);
  const [dots, keys] = [size.columns * size.rows, Math.max(...counts)];
  if (counts.length === 0 || dots <= keys) return undefined;
  return `${size.columns}x${size.rows} is ${dots} dots, and the board can tell only ${keys} switches apart`;
}
