// Flow variables. Each number or text, also within an object, becomes a variable of its own.

import { locate } from '../flow/checks/variables.js';
import { isWire } from '../flow/flow.js';
import type { FlowNode } from '../flow/stored.js';
import { itemOf, nameOf, word, type Expr, type Variable } from './c/tree.js';
import { NotYetKnown, type Slot } from './findings.js';
import type { Pass } from './pass.js';
import {
  and,
  arithmetic,
  bounded,
  codeOf,
  compared,
  or,
  truth,
  typeOf,
  type Numeric,
  type Truth,
} from './values/numbers.js';
import { isSet, propertyOf } from './values/operations.js';
import { store, textOf } from './values/texts.js';
import { isRecord, isTextual, List, Maybe, Unsupported, type Value } from './values/value.js';

export type Scope = 'flow' | 'global';

/** Follows the key of a list, in the keys of its items and their parts. */
const ITEM = '[]';

const at = (variable: Variable, index?: Expr): Expr =>
  index ? itemOf(nameOf(variable), index, variable.type) : nameOf(variable);

interface Leaf {
  key: string;
  /** As the user writes it. */
  title: string;
  slot: Slot;
  value: Variable;
  isSet: Variable;
  /** For a list. */
  length: Variable;
}

export class Variables {
  /** While the nodes start, what they set is set for good. */
  isStarting = true;
  private readonly leaves = new Map<string, Leaf>();
  private readonly unsetAt = new Map<string, Set<FlowNode>>();
  /** What each node has just set itself, in the function that is being compiled. */
  private justSet = new Set<string>();

  constructor(private readonly pass: Pass) {}

  get(node: FlowNode, scope: Scope, path: string): Value {
    const { findings, out } = this.pass;
    const [root, ...inner] = this.keyOf(node, scope, path);
    let key = root;
    while (findings.all(`${key} has`).has(inner[0])) key += `.${inner.shift()}`;
    const value = this.read(node, key);
    if (value === undefined && !findings.isComplete && !this.isStarting) throw new NotYetKnown();
    return inner.reduce((holder, name) => propertyOf(out, holder, name), value);
  }

  set(node: FlowNode, scope: Scope, path: string, value: Value): void {
    const [root, ...inner] = this.keyOf(node, scope, path);
    const key = inner.reduce((holder, name) => {
      this.pass.findings.add(`${holder} has`, name);
      return `${holder}.${name}`;
    }, root);
    this.write(node, key, this.pass.out.held(value, inner.at(-1) ?? 'value'));
  }

  /** Empty if it is not set. */
  list(node: FlowNode, path: string): List {
    return this.listAt(node, this.keyOf(node, 'flow', path).join('.'));
  }

  append(node: FlowNode, path: string, item: Value, most: number, onFull: () => void): void {
    const { findings, out } = this.pass;
    const key = this.keyOf(node, 'flow', path).join('.');
    findings.add(`${key} is a list of`, most);
    const leaf = this.leaf(key);
    const length = this.lengthOf(key);
    out.if(compared(length, '>=', this.roomIn(key) ?? 0), onFull);
    this.write(node, `${key}${ITEM}`, item, true, codeOf(length));
    out.set(nameOf(leaf.length), codeOf(arithmetic(length, '+', 1)));
    this.noteSet(node, leaf, true);
  }

  shorten(node: FlowNode, path: string, length: Numeric): void {
    this.pass.out.set(nameOf(this.leaf(this.keyOf(node, 'flow', path).join('.')).length), codeOf(length));
  }

  put(node: FlowNode, path: string, index: Numeric, item: Value): void {
    this.write(node, `${this.keyOf(node, 'flow', path).join('.')}${ITEM}`, item, true, codeOf(index));
  }

  mark(node: FlowNode, path: string, index: Numeric, property: string, value: Value): void {
    const key = `${this.keyOf(node, 'flow', path).join('.')}${ITEM}`;
    this.pass.findings.add(`${key} has`, property);
    this.write(node, `${key}.${property}`, value, true, codeOf(index));
  }

  /** Runs the work of one node for one message. */
  within<Result>(work: () => Result): Result {
    const outer = this.justSet;
    this.justSet = new Set();
    try {
      return work();
    } finally {
      this.justSet = outer;
    }
  }

  private keyOf(node: FlowNode, scope: Scope, text: string): [string, ...string[]] {
    const { scope: holder, path } = locate(this.pass.flow, node, text);
    const [root, ...inner] = path.split('.');
    return [`${scope === 'flow' ? holder : ''}\n${scope}.${root}`, ...inner];
  }

  private leaf(key: string): Leaf {
    const known = this.leaves.get(key);
    if (known) return known;
    const { flow, findings } = this.pass;
    const [holder, title = ''] = key.split('\n');
    const subflow = flow.find(holder);
    const name = `${subflow ? flow.labelOf(subflow) : ''} ${title.replace(/^flow\./, '')}`;
    const slot = findings.slot(`${key} value`);
    const count = key.includes(ITEM) ? this.roomIn(key.slice(0, key.indexOf(ITEM))) : undefined;
    const lengths = { min: 0, max: this.roomIn(key) ?? 0, isWhole: true };
    const leaf: Leaf = {
      ...{ key, title, slot },
      value: { name, scope: 'flow', count, ...slot.shape },
      isSet: { name: `has ${name}`, scope: 'flow', count, type: 'bool' },
      length: { name: `${name} length`, scope: 'flow', type: typeOf(lengths) },
    };
    this.leaves.set(key, leaf);
    return leaf;
  }

  /** Undefined for a variable that is no list. */
  private roomIn(key: string): number | undefined {
    const sizes = this.pass.findings.all<number>(`${key} is a list of`);
    return sizes.size > 0 ? Math.max(1, ...sizes) : undefined;
  }

  private lengthOf(key: string): Numeric {
    return bounded({ min: 0, max: this.roomIn(key) ?? 0, isWhole: true }, () =>
      nameOf(this.leaf(key).length),
    );
  }

  private listAt(node: FlowNode, key: string): List {
    return new List(key, this.lengthOf(key), (index) => {
      const item = this.read(node, `${key}${ITEM}`, codeOf(index as Numeric));
      if (item === undefined) throw new NotYetKnown();
      return item;
    });
  }

  /** `index` is given for what lies within a list. */
  private read(node: FlowNode, key: string, index?: Expr): Value {
    const { findings } = this.pass;
    const names = [...findings.all<string>(`${key} has`)];
    if (names.length > 0) {
      const fields = names.map((name) => [name, this.read(node, `${key}.${name}`, index)] as const);
      const [isAnySet, record] = [
        fields.map(([, value]) => isSet(value)).reduce(or),
        Object.fromEntries(fields),
      ];
      return isAnySet === true ? record : isAnySet === false ? undefined : new Maybe(isAnySet, record);
    }
    const [leaf, isList] = [this.leaf(key), this.roomIn(key) !== undefined];
    if (this.isStarting || (!leaf.slot.kind && !isList)) return undefined;
    const value = isList ? this.listAt(node, key) : leaf.slot.valueIn(leaf.value, at(leaf.value, index));
    const isOptional = findings.has(`${key} is optional`);
    const isSure =
      !isOptional && (index !== undefined || this.justSet.has(key) || !this.mayBeUnsetAt(key).has(node));
    return isSure ? value : new Maybe(truth(at(leaf.isSet, index)), value, !isOptional);
  }

  private write(node: FlowNode, key: string, given: Value, isGiven: Truth = true, index?: Expr): void {
    const { findings, out } = this.pass;
    if (given instanceof Maybe) return this.write(node, key, given.value, and(isGiven, given.isSet), index);
    const leaf = this.leaf(key);
    if (isRecord(given)) for (const name of Object.keys(given)) findings.add(`${key} has`, name);
    if (Array.isArray(given) && !index) findings.add(`${key} is a list of`, given.length);
    else if (given !== undefined && !isRecord(given)) leaf.slot.admit(given, leaf.title);
    const names = findings.all<string>(`${key} has`);
    if ([names.size > 0, leaf.slot.kind, this.roomIn(key)].filter(Boolean).length > 1)
      throw new Unsupported(
        `${leaf.title} holds different kinds of value; on the chip it keeps one, so use two variables`,
      );
    for (const name of names)
      this.write(node, `${key}.${name}`, propertyOf(out, given, name), isGiven, index);
    if (names.size > 0 || isRecord(given)) return;

    if (Array.isArray(given)) {
      given.forEach((item, place) => this.write(node, `${key}${ITEM}`, item, true, word(place)));
      out.set(nameOf(leaf.length), word(given.length));
    } else if (isTextual(given)) {
      store(out, at(leaf.value, index), textOf(given));
    } else if (given !== undefined) {
      out.set(at(leaf.value, index), codeOf(given as Numeric));
    }
    this.noteSet(node, leaf, given === undefined ? false : isGiven, index);
  }

  private noteSet(node: FlowNode, { key, isSet: flag }: Leaf, isGiven: Truth, index?: Expr): void {
    const { findings, out } = this.pass;
    if (isGiven !== true) findings.add(`${key} is optional`);
    if (out.depth === 0) this.justSet.add(key);
    findings.add(`${key} is set by`, this.isStarting ? 'the start' : node);
    out.set(at(flag, index), codeOf(isGiven));
  }

  /** The nodes that a message can reach before any node has set the variable. */
  private mayBeUnsetAt(key: string): Set<FlowNode> {
    const { flow, findings } = this.pass;
    const known = this.unsetAt.get(key);
    if (known) return known;
    const writers = findings.all(`${key} is set by`);
    const reached = new Set<FlowNode>(writers.has('the start') ? [] : findings.all<FlowNode>('sources'));
    const [wired, opened] = [new Set<FlowNode>(), new Set<FlowNode>()];
    for (const node of reached) {
      for (const edge of writers.has(node) ? [] : flow.edgesFrom(node)) {
        (isWire(edge) ? wired : opened).add(edge.to);
        const isGate = flow.definitionOf(edge.to)?.role === 'gate';
        if (!isGate || (wired.has(edge.to) && opened.has(edge.to))) reached.add(edge.to);
      }
    }
    this.unsetAt.set(key, reached);
    return reached;
  }
}
