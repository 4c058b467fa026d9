import { Arcade } from './arcade.js';

export const pinOut = (pin, state = 'OUTPUT') => ({ type: 'arduino out', pin: String(pin), state });
export const pinIn = (pin, state = 'INPUT') => ({ type: 'arduino in', pin: String(pin), state });

/** Nodes given by id, with no game, on the board "bench". */
export function stockFlow(nodes, board = {}) {
  const place = { z: 'tab', x: 0, y: 0 };
  return [
    { id: 'tab', type: 'tab', label: 'test' },
    { id: 'board', type: 'arduino-board', device: 'bench', ...board },
    { id: 'sink', type: 'junction', ...place, wires: [[]] },
    { id: 'catch', type: 'catch', ...place, wires: [['sink']] },
    ...Object.entries(nodes).map(([id, node]) => ({
      ...{ id, name: id, ...place, arduino: 'board', wires: [['sink']] },
      ...node,
    })),
  ];
}

/** The board has not answered yet. */
export async function startStockFlow(board, flows) {
  const arcade = await Arcade.start({ flows, board, name: 'bench' });
  arcade.inject = (id, payload, ms = 20) => {
    arcade.node(id).receive({ payload });
    return arcade.run(ms);
  };
  arcade.connected = (id, limitMs) => arcade.until(() => arcade.statuses.get(id)?.fill === 'green', limitMs);
  return arcade;
}

export const payloadsOf = (messages) => messages.map(({ payload }) => payload);
