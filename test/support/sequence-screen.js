import { twoPlayers } from './two-players.js';

/** As `twoPlayers`, with a screen, an order to press and two clocks. B3 adds to the answer, and B4 loses the round. */
export function withScreen(screen = {}, { seconds = 30, ...changes } = {}) {
  return twoPlayers({
    values: { 'flow.order': [3, 1, 4, 2], 'flow.list': [], 'flow.word': 'a <b> c' },
    playing: { wires: [['clock', 'round']] },
    clock: { type: 'game clock', seconds, wires: [[], ['end']] },
    round: {
      type: 'round timer',
      firstSeconds: seconds / 3,
      factor: 0,
      roundsWon: 0,
      wires: [[], [], ['lose']],
    },
    press4: { wires: [['append']] },
    append: { type: 'append', store: 'flow.list', most: 4, wires: [[], []] },
    press5: { wires: [['lose']] },
    lose: { type: 'enter phase', phase: 'lost', wires: [] },
    lost: { type: 'on phase', phase: 'lost', wires: [[]] },
    live: {
      ...{ type: 'live screen', settingsVersion: 2, wires: [], asking: 'play', level: '' },
      ...{ question: 'Press {{flow.order}}', answer: '{{flow.list}}', score: 'flow.one', score2: 'flow.two' },
      explanation: '{{flow.word}}: {{flow.order[flow.list.length]}} was next',
      ...screen,
    },
    ...changes,
  });
}
