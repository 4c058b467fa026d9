// The typed inputs of Node-RED's nodes.

import { constantOf } from '../../flow/stock/steps.js';
import type { ChipNode } from '../chip-node.js';
import { itemAt } from '../values/operations.js';
import { Unsupported, type Msg, type Value } from '../values/value.js';

const PATH = /^((?:#:\(.*?\)::)?(?:\$parent\.)*\w+(?:\.\w+)*)(?:\[(\d+|msg\.[\w.]+)\])?$/;
const ADVICE: Partial<Record<string, string>> = {
  jsonata:
    'JSONata cannot run on the chip; use a score node with a formula to calculate, an append node for a list, or a switch node to compare',
  env: 'write the variable as ${NAME}, with the type string or number',
};

export function scopeOf(type: unknown): 'msg' | 'flow' | 'global' | undefined {
  return type === 'msg' || type === 'flow' || type === 'global' ? type : undefined;
}

export function pathOf(text: unknown): { path: string; index?: string } {
  const [, path, index] = PATH.exec(String(text).trim()) ?? [];
  if (!path)
    throw new Unsupported(
      `the chip cannot follow "${String(text)}"; write it like name, name.part or name[msg.index]`,
    );
  return { path, index };
}

export function operand(node: ChipNode, text: unknown, type: unknown, msg: Msg): Value {
  const scope = scopeOf(type);
  if (scope) {
    const { path, index } = pathOf(text);
    const value = node.lookUp(scope, path, msg);
    if (index === undefined) return value;
    return itemAt(
      node.out,
      value,
      index.startsWith('msg.') ? node.lookUp('msg', index.slice('msg.'.length), msg) : index,
    );
  }
  const constant = type === 'json' ? jsonIn(String(text)) : constantOf(text, type);
  if (constant === undefined || Number.isNaN(constant))
    throw new Unsupported(
      ADVICE[String(type)] ??
        'the chip takes a number, a text, true or false, a property of the message or a variable here',
    );
  return constant;
}

function jsonIn(text: string): Value {
  try {
    return (JSON.parse(text) as Value) ?? undefined;
  } catch {
    return undefined;
  }
}
