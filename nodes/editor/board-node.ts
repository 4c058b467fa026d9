// Runs in the editor: adds the model and the sampling interval to the stock board node.

import { attempt, problemOf } from '../flow/attempt.js';
import { boardOf, modelOf } from '../flow/boards.js';
import { DEFAULT_MODEL, MODELS, PINOUTS, type Model } from '../flow/pinouts.js';
import { boardNode, intervalOf } from '../flow/stock/arduino.js';
import { textOf, type FlowNode } from '../flow/stored.js';
import { rowHtml } from './form.js';
import { forEachType, validator, type Workspace } from './workspace.js';

interface BoardDefinition {
  defaults: Partial<Record<string, object>>;
  oneditprepare: (this: FlowNode) => void;
}

const ID_PREFIX = 'node-config-input-';
const MODEL_ROW = rowHtml(`${ID_PREFIX}model`, {
  label: 'Model',
  control: { kind: 'choice', options: Object.fromEntries(MODELS.map((key) => [key, PINOUTS[key].choice])) },
  hint: "sets the arcade's pins and drawings. An UNO R4 or a Nano Every will not do.",
});

const INTERVAL_ROW = rowHtml(`${ID_PREFIX}samplingInt`, {
  label: 'Sampling',
  control: { kind: 'text' },
  hint: 'ms between two values of an analog pin; leave it empty to get each change at once',
});

function modelAt({ flow }: Workspace, node: FlowNode): Model {
  return modelOf(flow, boardOf(flow, flow.find(node.id) ?? node));
}

function showModel(workspace: Workspace, node: FlowNode): void {
  // A node that chooses no model has that of the other nodes for its board.
  const model =
    attempt(() => modelAt(workspace, node)) ?? (textOf(node, 'model').toLowerCase() || DEFAULT_MODEL);
  $(`#${ID_PREFIX}device`).closest('.form-row').after(MODEL_ROW, INTERVAL_ROW);
  $(`#${ID_PREFIX}samplingInt`).val(textOf(node, 'samplingInt'));
  $(`#${ID_PREFIX}model`).val(model);
  workspace.followForm(node, ID_PREFIX, ['device', 'model', 'samplingInt'], (edited) => {
    $(`#${ID_PREFIX}model-error`).text(problemOf(() => modelAt(workspace, edited)) ?? '');
    $(`#${ID_PREFIX}samplingInt-error`).text(problemOf(() => intervalOf(edited)) ?? '');
  });
}

export function extendBoardNode(workspace: Workspace): void {
  forEachType<BoardDefinition>((type, stock) => {
    if (type !== boardNode.type || stock.defaults.model) return;
    // The editor imports, exports and deploys only the fields that are listed here.
    stock.defaults.model = validator((node) => problemOf(() => modelAt(workspace, node)));
    stock.defaults.samplingInt = validator((node, samplingInt) =>
      problemOf(() => intervalOf({ ...node, samplingInt })),
    );
    // Version 1.x stores these too.
    stock.defaults.name ??= {};
    stock.defaults.log2consol = {};
    const { oneditprepare } = stock;
    stock.oneditprepare = function () {
      oneditprepare.call(this);
      showModel(workspace, this);
    };
  });
}
