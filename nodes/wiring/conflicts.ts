import { enabledNodes, labelOf, textOf, type FlowNode } from './flow.js';
import { parsePins } from './keys.js';
import { pinUseOf } from './parts.js';
import { canSharePin, I2C_PINS, pinName, type PinUse } from './pins.js';

/** The fields of a node that name pins, and what it does with them. */
function pinFieldsOf(node: FlowNode): Record<string, string | undefined> {
  if (node.type === 'keypad') return { rows: 'output', columns: 'pullup' };
  if (node.type === 'key decoder') return { available: 'input', data: 'data' };
  return { pin: node.type === 'tone' ? 'tone' : pinUseOf(node) };
}

function pinsOf(node: FlowNode, field: string, use: string | undefined): number[] {
  try {
    return use ? parsePins(textOf(node, field), use as PinUse) : [];
  } catch {
    return []; // The field's own check reports this.
  }
}

/** The pins that other nodes have, each with its node; of those that could be shared, only if `evenShared`. */
export function takenPins(
  flow: readonly FlowNode[],
  node: FlowNode,
  field: string,
  evenShared = false,
): Map<number, string> {
  const use = pinFieldsOf(node)[field];
  const taken = new Map<number, string>();
  const others = enabledNodes(flow).filter(
    (other) => use && other.id !== node.id && other.arduino === node.arduino,
  );
  for (const other of others) {
    if (other.type === 'lcd screen') for (const pin of I2C_PINS) taken.set(pin, 'the LCD');
    for (const [otherField, otherUse] of Object.entries(pinFieldsOf(other))) {
      if (!evenShared && canSharePin(use ?? '', otherUse ?? '')) continue;
      for (const pin of pinsOf(other, otherField, otherUse)) taken.set(pin, labelOf(other));
    }
  }
  return taken;
}

export function pinConflict(flow: readonly FlowNode[], node: FlowNode, field: string): string | undefined {
  const taken = takenPins(flow, node, field);
  const pin = pinsOf(node, field, pinFieldsOf(node)[field]).find((each) => taken.has(each));
  return pin === undefined ? undefined : `${pinName(pin)} is also used by ${taken.get(pin)}`;
}
