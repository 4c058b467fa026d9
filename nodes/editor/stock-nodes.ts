// Runs in the editor: stock nodes show what is wrong with them in a game, and get the same help with pins.

import { isArcadeBoard } from '../flow/boards.js';
import { isPinUse, outNode } from '../flow/stock/arduino.js';
import { stockDefinitionOf } from '../flow/stock/index.js';
import { textOf, type FlowNode } from '../flow/stored.js';
import { adopt } from './adoption.js';
import { offerPins } from './offers.js';
import { forEachType, validator, type Workspace } from './workspace.js';

type Validate = (this: FlowNode, value: unknown, options: unknown) => boolean | string;

interface StockType {
  defaults?: { pin?: { validate: Validate }; arcadeChecks?: object };
  onadd?: (this: FlowNode) => void;
  oneditprepare?: (this: FlowNode) => void;
}

const SKETCH_HELP = `<p>In a game, the board needs the arcade's own sketch. An emulated board has it already. For a real one,
run <code>npm start -- flash NAME</code> with the board's name. A board that only <b>arduino in</b> and <b>arduino out</b> use may run any
Firmata sketch.</p>`;

/** The stock help asks for StandardFirmata, with which no game runs. */
function mendHelp(type: string): void {
  $(`script[data-help-name="${type}"]`).text((_, help) =>
    help.replace(/<p>[^<]*Standard ?Firmata[^<]*<\/p>/, SKETCH_HELP),
  );
}

/** The form lacks them, and would lose the type of a node that has one. */
function offerMoreTypes(node: FlowNode): void {
  const types = { SYSEX: 'Sysex', RESET: 'Reset', INTERVAL: 'Sampling interval' };
  const options = Object.entries(types).map(([type, text]) => new Option(text, type));
  $('#node-input-state').append(options).val(textOf(node, 'state'));
}

function helpWithPin(workspace: Workspace, stock: StockType, pin: { validate: Validate }): void {
  const { validate } = pin;
  pin.validate = function (value, options) {
    const type = textOf(workspace.withFormValues(this), 'state').toLowerCase();
    if (type && !isPinUse(type)) return true;
    return workspace.problemIn(this, 'pin') ?? validate.call(this, value, options);
  };
  stock.onadd = function () {
    // A new out node has no type of pin, and with none no pins could be offered.
    if (adopt(workspace, this)) this.state ||= 'OUTPUT';
  };
  stock.oneditprepare = function () {
    if (this.type === outNode.type) offerMoreTypes(this);
    const input = $('#node-input-pin');
    const error = $('<div class="arcade-error">').appendTo(input.parent());
    workspace.followForm(this, 'node-input-', ['pin', 'state', 'arduino'], (node) => {
      if (isArcadeBoard(workspace.flow, node.arduino)) offerPins(workspace.flow, input, node, 'pin');
      error.text(workspace.problemIn(node, 'pin') ?? '');
    });
  };
}

export function extendStockNodes(workspace: Workspace): void {
  forEachType<StockType | undefined>((type, stock) => {
    const definition = stockDefinitionOf(type);
    if (!definition || definition.role === 'watches' || !stock?.defaults || stock.defaults.arcadeChecks)
      return;
    // It has no value, so it is never stored.
    stock.defaults.arcadeChecks = validator((node) => workspace.otherProblems(node)[0]);
    if (!definition.fields.pin || !stock.defaults.pin) return;
    helpWithPin(workspace, stock, stock.defaults.pin);
    // The help may stand after the script that registers the type.
    queueMicrotask(() => mendHelp(type));
  });
}
