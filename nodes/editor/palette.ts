// Runs in the editor: turns a definition into a node of the palette.

import type { EditorNodeDef, EditorRED } from 'node-red';
import { attempt, problemOf } from '../flow/attempt.js';
import {
  checksOf,
  parseField,
  readSettings,
  upgraded,
  versionOf,
  type Definition,
} from '../flow/definition.js';
import { variableIn } from '../flow/environment.js';
import type { Field } from '../flow/fields.js';
import type { FlowNode } from '../flow/stored.js';
import { adopt, adoptInForm } from './adoption.js';
import { inputId } from './form.js';
import { offerPhases, offerPins } from './offers.js';
import { validator, type Workspace } from './workspace.js';

declare const RED: EditorRED;

const COLOURS = {
  game: '#f3c969',
  phase: '#c9b8ec',
  board: '#7fcdd3',
  scores: '#f2a9a0',
  puzzle: '#b5d99c',
  config: undefined,
  stock: undefined,
};

function problemWith(
  workspace: Workspace,
  definition: Definition,
  node: FlowNode,
  key: string,
): string | undefined {
  const field = definition.fields[key] as Field<unknown>;
  const isWhole =
    checksOf(definition).some((each) => each.field === key) && !Object.values(node).some(variableIn);
  const own = variableIn(node[key]) ? undefined : problemOf(() => parseField(field, node[key]));
  const whole = isWhole ? problemOf(() => readSettings(definition, node)) : undefined;
  // Another field's mistake is shown at that field alone.
  const isElsewhere = Object.values(definition.fields).some(
    ({ label }) => label !== field.label && whole?.startsWith(`${label}: `),
  );
  return own ?? (isElsewhere ? undefined : whole) ?? workspace.problemIn(node, key);
}

/** The editor imports, exports and deploys only what is listed here. */
function defaultsOf(workspace: Workspace, definition: Definition): object {
  const { fields, upgrades } = definition;
  const properties = Object.entries(fields).map(([key, { control, initial: value, label }]) => [
    key,
    control.kind === 'config'
      ? { value, label, type: control.type, required: !control.isOptional }
      : {
          value,
          label,
          ...validator((node, stored) =>
            problemWith(workspace, definition, { ...workspace.withFormValues(node), [key]: stored }, key),
          ),
        },
  ]);
  const dropped = (upgrades ?? []).flatMap(({ drops = [] }) => drops).map((key) => [key, {}]);
  return {
    name: { value: '' },
    ...(Object.fromEntries([...dropped, ...properties]) as object),
    settingsVersion: { value: upgrades && versionOf(definition) },
    // It has no value, so it is never stored.
    arcadeChecks: validator((node) => workspace.otherProblems(node)[0]),
  };
}

async function showPreview(workspace: Workspace, definition: Definition, node: FlowNode): Promise<void> {
  const url = new URL(`arcade/previews/${definition.type}.js`, document.baseURI).href;
  const { default: preview } = (await import(url)) as { default: (...args: unknown[]) => JQuery };
  // With a wrong field there is nothing to show, and the field says why.
  problemOf(() =>
    $('#arcade-preview')
      .empty()
      .append(preview(readSettings(definition, node), node, workspace.flow)),
  );
}

/** Says under each input what is wrong with it, and offers pins and a preview, while it is typed. */
function helpWithForm(workspace: Workspace, definition: Definition, node: FlowNode): void {
  for (const [key, field] of Object.entries(definition.fields)) {
    if (field.control.kind === 'config') continue;
    const id = `#${inputId(definition, key)}`;
    $(`${id}-error`).text(problemWith(workspace, definition, node, key) ?? '');
    if (field.isPin) offerPins(workspace.flow, $(id), node, key);
    if (field.namesPhases) offerPhases(workspace.flow, $(id), node, field);
  }
  $('#arcade-problem').text(workspace.otherProblems(node)[0] ?? '');
  if (definition.hasPreview) void showPreview(workspace, definition, node);
}

/** A node that was stored before it gained a field runs with that field's initial value. */
function showInitialValues(definition: Definition, node: FlowNode): void {
  for (const [key, { control, initial }] of Object.entries(definition.fields)) {
    if (node[key] !== undefined || control.kind === 'config') continue;
    const input = $(`#${inputId(definition, key)}`);
    if (typeof initial === 'boolean') input.prop('checked', initial);
    else input.val(initial);
  }
}

export function addToPalette(workspace: Workspace, definition: Definition): void {
  const { type, kind, fields, input, outputs = [] } = definition;
  const editorDefinition = {
    category: kind === 'config' ? 'config' : `arcade ${kind}`,
    color: COLOURS[kind],
    icon: definition.icon && `font-awesome/fa-${definition.icon}`,
    align: input && outputs.length === 0 && !definition.outputLabel ? 'right' : 'left',
    defaults: defaultsOf(workspace, definition),
    inputs: input ? 1 : 0,
    outputs: Number(fields.outputs?.initial ?? outputs.length),
    inputLabels: input,
    outputLabels(this: FlowNode, index: number): string | undefined {
      return definition.outputLabel?.(index, Number(this.outputs)) ?? outputs[index];
    },
    label(this: FlowNode): string {
      const label = this.name || (attempt(() => definition.label?.(readSettings(definition, this))) ?? type);
      // In a list, the LCDs of two games would read alike.
      const board = kind === 'config' && workspace.boardOf(this);
      return board ? `${label} on ${board}` : label;
    },
    onadd(this: FlowNode): void {
      adopt(workspace, this);
    },
    oneditprepare(this: FlowNode): void {
      showInitialValues(definition, this);
      if (kind === 'config') adoptInForm(workspace, definition, this);
      workspace.followForm(this, inputId(definition, ''), Object.keys(fields), (node) =>
        helpWithForm(workspace, definition, node),
      );
    },
  };
  RED.nodes.registerType(type, editorDefinition as unknown as EditorNodeDef);
  if (!definition.upgrades) return;
  RED.events.on('nodes:add', (node: FlowNode) => {
    if (node.type === type)
      Object.assign(
        node,
        attempt(() => upgraded(definition, node)),
      );
  });
}
