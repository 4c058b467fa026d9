// Runs in the editor: turns a definition into a node of the palette.

import type { EditorNodeDef, EditorRED } from 'node-red';
import { parseField, readSettings, type Definition } from './definition.js';
import type { Field } from './fields.js';
import { inputId } from './form.js';

declare const RED: EditorRED;

type EditorNode = Record<string, unknown> & { name?: string };

const COLOURS = {
  game: '#f3c969',
  phase: '#c9b8ec',
  board: '#7fcdd3',
  scores: '#f2a9a0',
  puzzle: '#b5d99c',
  config: undefined,
};

function problemOf(check: () => unknown): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** The node whose form was opened last. */
let editedId: unknown;

/** A node's settings, as they stand in its form if that is open. */
function currentValues(definition: Definition, node: EditorNode): object {
  const inputs = Object.keys(definition.fields).map(
    (key) => [key, $(`#${inputId(definition, key)}`)] as const,
  );
  const typed = inputs.filter(([, input]) => node.id === editedId && input.is(':text'));
  return { ...node, ...Object.fromEntries(typed.map(([key, input]) => [key, input.val()])) };
}

function propertyOf(definition: Definition, key: string, field: Field<unknown>): object {
  const { control, initial: value, label } = field;
  if (control.kind === 'config') return { value, label, type: control.type, required: !control.isOptional };
  return {
    value,
    label,
    // Node-RED shows a returned text only if the function takes two parameters.
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    validate(this: EditorNode, stored: unknown, _options: unknown): string | true {
      const check = (): unknown =>
        definition.check?.field === key
          ? readSettings(definition, currentValues(definition, this))
          : parseField(field, stored);
      return problemOf(check) ?? true;
    },
  };
}

/** Says under each input what is wrong with it, while it is typed. */
function explainProblems(definition: Definition): void {
  for (const [key, field] of Object.entries(definition.fields)) {
    if (field.control.kind !== 'text' && field.control.kind !== 'lines') continue;
    const input = $(`#${inputId(definition, key)}`);
    const explain = (): void => {
      $(`#${inputId(definition, key)}-error`).text(problemOf(() => parseField(field, input.val())) ?? '');
    };
    input.on('input', explain);
    explain();
  }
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
    outputLabels(this: EditorNode, index: number): string | undefined {
      return definition.outputLabel?.(index, Number(this.outputs)) ?? outputs[index];
    },
    label(this: EditorNode): string {
      let label = type;
      problemOf(() => (label = definition.label?.(readSettings(definition, this)) ?? type));
      return this.name || label;
    },
    oneditprepare(this: EditorNode): void {
      editedId = this.id;
      explainProblems(definition);
    },
  };
  RED.nodes.registerType(type, editorDefinition as unknown as EditorNodeDef);
}
