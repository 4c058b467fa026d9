// Runs in the editor: turns a definition into a node of the palette.

import type { EditorNodeDef, EditorRED } from 'node-red';
import type { FlowNode } from '../../../wiring/flow.js';
import { problemOf } from '../../../wiring/problem.js';
import { parseField, readSettings, type Definition } from '../definition.js';
import type { Field } from '../fields.js';
import { inputId } from './form.js';
import { editorFlow, followForm, offerPins, problemInFlow, withFormValues } from './workspace.js';

declare const RED: EditorRED;

const COLOURS = {
  game: '#f3c969',
  phase: '#c9b8ec',
  board: '#7fcdd3',
  scores: '#f2a9a0',
  puzzle: '#b5d99c',
  config: undefined,
};

function problemWith(
  definition: Definition,
  node: FlowNode,
  key: string,
  field: Field<unknown>,
): string | undefined {
  const check = (): unknown =>
    definition.check?.field === key ? readSettings(definition, node) : parseField(field, node[key]);
  return problemOf(check) ?? problemInFlow(node, key);
}

function propertyOf(definition: Definition, key: string, field: Field<unknown>): object {
  const { control, initial: value, label } = field;
  if (control.kind === 'config') return { value, label, type: control.type, required: !control.isOptional };
  return {
    value,
    label,
    // Node-RED shows a returned text only if the function takes two parameters.
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    validate(this: FlowNode, stored: unknown, _options: unknown): string | true {
      return problemWith(definition, { ...withFormValues(this), [key]: stored }, key, field) ?? true;
    },
  };
}

async function showPreview(definition: Definition, node: FlowNode): Promise<void> {
  const url = new URL(`arcade/previews/${definition.type}.js`, document.baseURI).href;
  const { default: preview } = (await import(url)) as { default: (...args: unknown[]) => JQuery };
  // With a wrong field there is nothing to show, and the field says why.
  problemOf(() =>
    $('#arcade-preview')
      .empty()
      .append(preview(readSettings(definition, node), node, editorFlow())),
  );
}

/** Says under each input what is wrong with it, and offers pins and a preview, while it is typed. */
function helpWithForm(definition: Definition, node: FlowNode): void {
  for (const [key, field] of Object.entries(definition.fields)) {
    if (field.control.kind === 'config') continue;
    const id = `#${inputId(definition, key)}`;
    $(`${id}-error`).text(problemWith(definition, node, key, field) ?? '');
    if (field.isPin) offerPins($(id), node, key);
  }
  if (definition.hasPreview) void showPreview(definition, node);
}

export function addToPalette(definition: Definition): void {
  const { type, kind, fields, input, outputs = [] } = definition;
  const properties = Object.entries(fields).map(([key, field]) => [key, propertyOf(definition, key, field)]);
  const editorDefinition = {
    category: kind === 'config' ? 'config' : `arcade ${kind}`,
    color: COLOURS[kind],
    icon: definition.icon && `font-awesome/fa-${definition.icon}`,
    align: input && outputs.length === 0 && !definition.outputLabel ? 'right' : 'left',
    defaults: { name: { value: '' }, ...(Object.fromEntries(properties) as object) },
    inputs: input ? 1 : 0,
    outputs: Number(fields.outputs?.initial ?? outputs.length),
    inputLabels: input,
    outputLabels(this: FlowNode, index: number): string | undefined {
      return definition.outputLabel?.(index, Number(this.outputs)) ?? outputs[index];
    },
    label(this: FlowNode): string {
      let label = type;
      problemOf(() => (label = definition.label?.(readSettings(definition, this)) ?? type));
      return this.name || label;
    },
    oneditprepare(this: FlowNode): void {
      followForm(this, inputId(definition, ''), Object.keys(fields), (node) =>
        helpWithForm(definition, node),
      );
    },
  };
  RED.nodes.registerType(type, editorDefinition as unknown as EditorNodeDef);
}
