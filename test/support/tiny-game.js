import { Arcade } from './arcade.js';
import { partsOf } from './flow.js';
import { TestBoard } from './test-board.js';

const REFERENCES = { z: 'tab', x: 0, y: 0, arduino: 'board', game: 'rules', screen: 'screen' };

export const on = (phase, rest) => ({ type: 'on phase', phase, ...rest });
export const press = (phases, button = '') => ({ type: 'on press', phases, button });
export const enter = (phase) => ({ type: 'enter phase', phase });
export const show = (text) => ({ type: 'lcd', shows: 'text', text });
export const set = (store, points) => ({ type: 'score', action: 'set', store, points: String(points) });
export const wait = (seconds, upTo) => ({ type: 'phase timer', seconds, upTo });

/**
 * A game with an LCD, buttons 1 to 4 on pins 2 to 5, and the first phase "first". Each chain is a
 * list of nodes that are wired in a row. A list at a chain's end holds a chain for each output.
 */
export function tinyGame(...chains) {
  const nodes = [];
  const add = ([node, ...rest] = []) => {
    if (!node) return [];
    const added = { id: `n${nodes.length}`, ...REFERENCES, ...node };
    nodes.push(added);
    added.wires = Array.isArray(rest[0]) ? rest[0].map(add) : [add(rest)];
    return [added.id];
  };
  const buttons = [1, 2, 3, 4].map((button) => [
    { type: 'arduino in', name: `B${button}`, pin: String(button + 1), state: 'INPUT' },
    { type: 'button press', button },
  ]);
  [...buttons, ...chains].forEach(add);
  return [
    { id: 'tab', type: 'tab', label: 'test' },
    { id: 'board', type: 'arduino-board', device: 'gmb' },
    { id: 'rules', type: 'game', arduino: 'board', firstPhase: 'first' },
    { id: 'screen', type: 'lcd screen', arduino: 'board', size: '20x4' },
    ...nodes,
  ];
}

export async function startTinyGame(...chains) {
  const flows = tinyGame(...chains);
  const arcade = await Arcade.start({ flows, board: new TestBoard(partsOf(flows, 'gmb')) });
  await arcade.run(300);
  arcade.push = (button, ms = 100) => {
    arcade.board.flip(button + 1, 0, 30);
    return arcade.run(ms);
  };
  return arcade;
}
