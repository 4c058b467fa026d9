// What one node adds to the rules of a game, and the values that it reads and writes for that.

import { parseField, type RuleSetting } from '../flow/definition.js';
import type { Field } from '../flow/fields.js';
import type { Flow } from '../flow/flow.js';
import { nameOfSource, propertiesIn, type Source } from '../flow/source.js';
import { plain, variablesIn } from '../flow/stock/steps.js';
import type { FlowNode } from '../flow/stored.js';

/** What the editor keeps of any node, apart from its settings. */
const APPEARANCE = [
  'id',
  'type',
  'x',
  'y',
  'z',
  'g',
  'l',
  'name',
  'info',
  'icon',
  'wires',
  'inputLabels',
  'outputLabels',
];

function ofField(field: Field<unknown>, stored: unknown): RuleSetting {
  let value: unknown;
  try {
    value = parseField(field, stored);
  } catch {
    value = plain(stored); // The node itself shows what is wrong.
  }
  const isSource = typeof value === 'object' && value !== null && 'from' in value;
  const text = isSource
    ? nameOfSource(value as Source)
    : `${field.variableUse ? 'flow.' : ''}${plain(value)}`;
  const named = isSource ? propertiesIn(value as Source).map(nameOfSource) : field.variableUse ? [text] : [];
  const variables = named.map((name) => name.split('.', 2).join('.'));
  return { text: `${field.label} ${text}`, reads: variables, writes: field.variableUse ? variables : [] };
}

/** Of a node that is not known, such as a function, every setting may be a rule. */
function ofStranger(node: FlowNode): RuleSetting[] {
  const text = Object.entries(node)
    .filter(([key, value]) => !APPEARANCE.includes(key) && !['', 'false', '[]', '0'].includes(plain(value)))
    .map(([key, value]) => `${key} ${plain(value).replace(/\s+/g, ' ')}`)
    .sort()
    .join(', ');
  const reads = variablesIn(text);
  const stores = [...text.matchAll(/\b(flow|global)\.set\( ?['"`](\w+)/g)];
  return [{ text, reads, writes: stores.map(([, scope, name]) => `${scope}.${name}`) }];
}

/** Empty for a node that has no say in the score: pins, texts, sounds and pages. */
export function ruleSettingsOf(flow: Flow, node: FlowNode): RuleSetting[] {
  const definition = flow.definitionOf(node);
  if (!definition) return ofStranger(node);
  const isAddedRule = (key: string, field: Field<unknown>): boolean =>
    definition.addedRuleFields?.includes(key) === true &&
    ofField(field, node[key]).text !== ofField(field, undefined).text;
  return (
    definition.ruleSettings?.(node) ??
    flow
      .fieldsOf(node)
      .filter(([key, field]) => definition.ruleFields?.includes(key) || isAddedRule(key, field))
      .flatMap(([key, field]) => {
        const config = field.control.kind === 'config' && flow.find(node[key]);
        return config && config !== node ? ruleSettingsOf(flow, config) : [ofField(field, node[key])];
      })
  );
}
