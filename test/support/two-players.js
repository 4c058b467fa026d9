import { smallFlow } from './small-flow.js';

const set = (values, ...to) => ({
  type: 'change',
  rules: Object.entries(values).map(([name, value]) => {
    const [pt, p] = name.split('.');
    const tot = { number: 'num', string: 'str', boolean: 'bool', object: 'json' }[typeof value];
    return { t: 'set', p, pt, to: tot === 'json' ? JSON.stringify(value) : String(value), tot };
  }),
  wires: [to],
});

/** A press of the button on this pin goes to these nodes. */
const button = (pin, ...to) => ({
  [`pin${pin}`]: { type: 'arduino in', pin: String(pin), state: 'INPUT', wires: [[`press${pin}`]] },
  [`press${pin}`]: { type: 'button press', button: pin - 1, wires: [to] },
});

const says = (text) => ({ type: 'lcd', text, wires: [[]] });

/**
 * B1 begins a game with these values, and B2 ends it. B3 names player 1 ANN, and B4 names player 2 BOB.
 * `changes` are for the nodes, by id.
 */
export function twoPlayers({ scores: [one, two] = [3, 5], ending = {}, values = {}, ...changes } = {}) {
  const nodes = {
    ...button(2, 'begin'),
    begin: { type: 'begin result', wires: [['values']] },
    values: set({ 'flow.one': one, 'flow.two': two, ...values }, 'play'),
    play: { type: 'enter phase', phase: 'play', wires: [] },
    playing: { type: 'on phase', phase: 'play', wires: [[]] },
    ...button(3, 'end'),
    end: { type: 'enter phase', phase: 'over', wires: [] },
    over: { type: 'on phase', phase: 'over', wires: [['ending']] },
    ending: set({ 'msg.topic': 'end', ...ending }, 'save'),
    save: {
      type: 'save result',
      score: 'flow.one',
      score2: 'flow.two',
      level: 1,
      wires: [['ranked'], ['other']],
    },
    ranked: says('ranked {{flow.result.winner}} {{flow.result.isRecord}} {{result.second.isRecord}}'),
    other: says('other {{flow.result.winner}}'),
    ...button(4, 'ann'),
    ann: set({ 'msg.payload': 'ANN' }, 'name1'),
    name1: { type: 'player name', wires: [['named1']] },
    named1: says('one is {{payload}}'),
    ...button(5, 'bob'),
    bob: set({ 'msg.payload': 'BOB' }, 'name2'),
    name2: { type: 'player name', player: 2, wires: [['named2']] },
    named2: says('two is {{payload}}'),
  };
  for (const [id, change] of Object.entries(changes)) nodes[id] = { ...nodes[id], ...change };
  return smallFlow(nodes).filter(({ type }) => type !== 'catch');
}
