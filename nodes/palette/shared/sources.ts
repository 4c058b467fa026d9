import type { Node, NodeAPI } from 'node-red';
import { numberIn, type Range } from '../../board/payloads.js';
import type { Source } from './fields.js';
import type { Message } from './register.js';

interface Scope {
  RED: NodeAPI;
  node: Node;
}

export function readSource({ RED, node }: Scope, source: Source, msg: Message): unknown {
  if (source.from === 'number') return source.value;
  if (source.from !== 'msg') return node.context()[source.from].get(source.path);
  try {
    return RED.util.getMessageProperty(msg, source.path);
  } catch {
    return undefined; // A property of something that is not there.
  }
}

export function nameOfSource(source: Source): string {
  return source.from === 'number' ? String(source.value) : `${source.from}.${source.path}`;
}

export function readNumber(scope: Scope, source: Source & Range, msg: Message): number {
  return numberIn(nameOfSource(source), readSource(scope, source, msg), source);
}
