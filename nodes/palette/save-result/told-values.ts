// The flow variables that a sketch tells a watching arcade, for the score screen. A sketch is the same with
// and without a live screen node, so it tells all that it can.

import { acts, format, looks, word } from '../../compiler/c/tree.js';
import type { ChipNode } from '../../compiler/chip-node.js';
import { extreme, truth, type Numeric } from '../../compiler/values/numbers.js';
import { isSet } from '../../compiler/values/operations.js';
import { concatenated, listed, textOf, written } from '../../compiler/values/texts.js';
import { isTextual, List, Maybe, Num, type Text, type Value } from '../../compiler/values/value.js';
import { attempt } from '../../flow/attempt.js';
import { variablesOf } from '../../flow/checks/variables.js';

/** With these, each line fits the log, and all of them the serial line. */
const [MOST_VALUES, MOST_ITEMS, MOST_CHARACTERS] = [16, 16, 100];

/** Fractions are left out, since writing one takes a kilobyte of flash. */
const isWhole = (value: Value): boolean =>
  value instanceof Num
    ? value.bounds.isWhole === true
    : Number.isInteger(value) || typeof value === 'boolean';

function textFor({ out }: ChipNode, value: Value): (Text | string)[] | undefined {
  if (isWhole(value)) return [written(out, value)];
  if (isTextual(value)) return ['"', written(out, value), '"'];
  if (!(value instanceof List) || !isWhole(attempt(() => value.at(0)))) return undefined;
  const first = new List(value.key, extreme('min', value.length as Numeric, MOST_ITEMS), value.at);
  return ['[', listed(out, first, ',', (item) => written(out, item)), ']'];
}

function namesOf({ pass: { flow, nodes }, stored }: ChipNode): string[] {
  const names = nodes.flatMap((node) => variablesOf(flow, node).writes).map((key) => key.split(','));
  const own = names.filter(([scope]) => scope === stored.z).map(([, name = '']) => name);
  return [...new Set(own)].filter((name) => /^\w+$/.test(name)).sort();
}

interface Told {
  write(): void;
}

function toldOf(node: ChipNode, name: string): Told[] {
  const { pass, out, stored } = node;
  const told: Told[] = [];
  pass.routines.guarded(stored, () => {
    const found = pass.variables.get(stored, 'flow', name);
    const value = found instanceof Maybe ? found.value : found;
    const lineOf = (): Text | undefined => {
      const parts = textFor(node, value);
      return parts && textOf(concatenated([`flow.${name}=`, ...parts]));
    };
    const write = (): void => out.if(isSet(found), () => node.do('log_line', format(lineOf()?.pieces ?? [])));
    if ((lineOf()?.longest ?? Infinity) <= MOST_CHARACTERS) told.push({ write });
  });
  return told;
}

export function tellValues(node: ChipNode): void {
  const { pass, out, stored } = node;
  // A puzzle has pages of its own, and little flash to spare.
  if (pass.nodes.some((each) => pass.flow.definitionOf(each)?.kind === 'puzzle')) return;
  if (pass.shared('the node that tells values', () => node) !== node) return;

  const run = (): void => {
    const all = namesOf(node).flatMap((name) => toldOf(node, name));
    if (all.length === 0) return;
    const turns = [...all.slice(0, MOST_VALUES), { write: () => node.do('watch_end_values') }];
    turns.forEach((each, turn) =>
      out.if(truth(acts('watch_wants_value', 'bool', word(turn))), () => each.write()),
    );
  };
  const comment = 'For the score screen of an arcade that watches this board';
  const piece = { key: 'tell values', name: 'tell values', node: stored, comment, run };
  pass.addEvent(stored, () =>
    out.if(truth(looks('watch_is_on', 'bool')), () => pass.routines.call(piece, [])),
  );
}
