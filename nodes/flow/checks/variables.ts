// Flow variables that are read, and that nothing sets.

import { attempt } from '../attempt.js';
import { parseField } from '../definition.js';
import type { Flow } from '../flow.js';
import { propertiesIn } from '../source.js';
import { wordsIn } from '../stock/steps.js';
import type { FlowNode } from '../stored.js';
import type { Problem } from './problem.js';

const ANY_NAME = '*';
/** Code that sets a variable whose name it works out. */
const COMPUTED_NAME = /flow\.set\(\s*(?!\\?['"][\w.$]+\\?['"]\s*,)/;

interface Uses {
  reads: { path: string; field?: string }[];
  writes: string[];
}

function usesOf(flow: Flow, node: FlowNode): Uses {
  const definition = flow.definitionOf(node);
  if (!definition) {
    // A node that is not known may set whatever it names, here or in the flow around its subflow.
    const code = JSON.stringify(node).replace(/\\[nrt]/g, ' ');
    const names = COMPUTED_NAME.test(code) ? [ANY_NAME] : wordsIn(code);
    return { reads: [], writes: names.flatMap((name) => [name, `$parent.${name}`]) };
  }
  const { reads = [], writes = [] } = definition.variables?.(node) ?? {};
  const uses: Uses = { reads: reads.map((path) => ({ path })), writes };
  for (const [key, field] of flow.fieldsOf(node)) {
    const value = (field.variableUse ?? field.reads) && attempt(() => parseField(field, node[key]));
    if (!value) continue;
    if (field.variableUse === 'writes') uses.writes.push(value as string);
    if (field.variableUse === 'reads') uses.reads.push({ path: value as string, field: key });
    for (const source of field.reads?.(value).flatMap(propertiesIn) ?? [])
      if (source.from === 'flow') uses.reads.push({ path: source.path, field: key });
  }
  return uses;
}

/** A tab has its own variables, and so has each use of a subflow. */
export function locate(flow: Flow, node: FlowNode, path: string): { scope?: string; path: string } {
  const inner = path.replace(/^#:\(.*?\)::/, '');
  if (!inner.startsWith('$parent.')) return { scope: node.z, path: inner };
  return locate(flow, flow.originOf(node).instance ?? node, inner.slice('$parent.'.length));
}

/** Each as its scope and its name. */
export function variablesOf(flow: Flow, node: FlowNode): { reads: string[]; writes: string[] } {
  const { reads, writes } = usesOf(flow, node);
  const keyOf = (path: string): string => variableOf(flow, node, path).join();
  return { reads: reads.map(({ path }) => keyOf(path)), writes: writes.map(keyOf) };
}

function variableOf(flow: Flow, node: FlowNode, text: string): [string | undefined, string] {
  const { scope, path } = locate(flow, node, text);
  return [scope, wordsIn(path)[0] ?? ANY_NAME];
}

export function checkVariables(flow: Flow, nodes: readonly FlowNode[]): Problem[] {
  const uses = nodes.map((node) => ({ node, ...usesOf(flow, node) }));
  const set = new Set(
    uses.flatMap(({ node, writes }) => writes.map((path) => variableOf(flow, node, path).join())),
  );
  return uses.flatMap(({ node, reads }) =>
    reads.flatMap(({ path, field }) => {
      const [scope, name] = variableOf(flow, node, path);
      if (set.has([scope, name].join()) || set.has([scope, ANY_NAME].join())) return [];
      const where =
        scope === flow.tabOf(node) ? 'on this tab' : 'in this subflow, which has its own variables,';
      return [{ node, field, text: `nothing ${where} sets flow.${name}` }];
    }),
  );
}
