// Random small games, of the nodes that compile. Wires and phases lead only onwards, and no two chains of
// waits end together, so that the outcome does not depend on how quick the board or its link is.

import { seededRandom } from '../../dist/engine/seeded-random.js';
import { smallFlow } from './small-flow.js';

export const PINS = { buttons: [2, 3, 4, 5], leds: [6, 7, 8], servo: 9, lcd: '12 11 14 15 16 17' };
const WAITS_MS = [60, 120, 240];
export const SETTLE_MS = 600;
const PHASES = ['first', 'second', 'third'];
const NUMBERS = [
  ['payload', 'msg'],
  ['payload', 'msg'],
  ['extra', 'msg'],
  ['a', 'flow'],
  ['b', 'flow'],
  ['pair.left', 'flow'],
];
const WORDS = [
  ['word', 'msg'],
  ['word', 'flow'],
];

export function randomFlow(seed, size = 24) {
  const random = seededRandom(seed * 7919);
  const pick = (items) => items[random(0, items.length - 1)];
  const some = (most, make) => Array.from({ length: random(1, most) }, make);
  const constant = () => [String(pick([0, 1, 2, 3, -2, 7, 200, 40_000, -70_000])), 'num'];
  const number = () => (random(0, 2) ? pick(NUMBERS) : constant());
  const word = () => (random(0, 2) ? [pick(['red', 'green', '50% "off"', '']), 'str'] : pick(WORDS));
  const operand = () => pick(['1', '-3', '300', 'msg.payload', 'msg.extra', 'flow.b']);
  const formula = (a = operand(), b = operand()) =>
    pick([
      ...['+', '-', '*', '%'].map((operator) => `${a} ${operator} (${b})`),
      ...[
        `floor(${a} / 4)`,
        `round(${a} / 2)`,
        `abs(${a})`,
        `min(${a}, ${b})`,
        `max(${a}, flow.list.length)`,
      ],
      ...[`flow.order[abs(${a}) % 4]`, `flow.list[${a}]`],
    ]);
  const source = () => (random(0, 1) ? formula() : operand());
  const waits = [...WAITS_MS];
  /** Those of a few ms, of which a flow has one at most. */
  const moments = [true];

  const rule = (value) => {
    const [[v, vt], [v2, v2t]] = [value(), value()];
    return {
      t: pick(['eq', 'neq', 'lt', 'lte', 'gt', 'gte', 'btwn', 'null', 'nnull', 'else']),
      v,
      vt,
      v2,
      v2t,
    };
  };
  const MAKERS = {
    change: () => ({
      rules: some(3, () => {
        const [[p, pt], [to, tot]] = random(0, 3) ? [pick(NUMBERS), number()] : [pick(WORDS), word()];
        return { t: 'set', p, pt, to, tot };
      }),
    }),
    switch: () => {
      const isWord = random(0, 4) === 0;
      const [property, propertyType] = pick(isWord ? WORDS : NUMBERS);
      const rules = some(3, () => rule(isWord ? word : number));
      return { property, propertyType, rules, checkall: pick(['true', 'false']), outputs: rules.length };
    },
    template: () => ({
      field: 'word',
      fieldType: pick(['msg', 'flow']),
      syntax: 'mustache',
      output: 'str',
      template: pick(['n{{payload}}', '{{flow.a}}/{{extra}}']),
    }),
    score: () => ({
      action: pick(['add', 'add', 'set']),
      points: source(),
      store: pick(['flow.a', 'flow.b']),
    }),
    'random pick': () =>
      random(0, 2) === 0
        ? { draws: 'all', from: 1, to: 4, store: 'flow.order' }
        : {
            from: pick([0, 1, -300]),
            to: pick([1, 4, 100_000]),
            avoidsRepeat: pick([true, false]),
            store: 'flow.b',
          },
    'bit compose': () => ({ width: 3, mode: pick(['set', 'toggle']) }),
    'during phase': () => ({ phases: some(2, () => pick(PHASES)).join(',') }),
    append: () => ({ action: pick(['add', 'add', 'empty']), store: 'flow.list', most: 4, outputs: 2 }),
    'compare lists': () => ({ answer: 'flow.list', target: pick(['flow.order', 'flow.list']), outputs: 3 }),
    'on press': () => ({ phases: pick(PHASES), button: pick(['3', '4']), isSource: true }),
    'first press': () => moments.pop() && { outputs: 2 },
    i2c: () => moments.pop() && { format: pick(['signed', 'unsigned']), length: random(1, 2) },
    // It takes the place of the longest wait, and so ends between two presses.
    'game clock': () =>
      waits.length === WAITS_MS.length && waits.pop() && { seconds: 1, store: 'flow.a', outputs: 2 },
    // What it reads differs by the link's delay, so that leads nowhere.
    stopwatch: () => pick([{ action: 'start' }, { action: 'read', outputs: 0 }]),
    'arduino out': () =>
      !order.some(({ state }) => state) && { pin: String(PINS.servo), state: 'SERVO', outputs: 0 },
    'save result': () => ({ score: 'flow.a', score2: pick(['', 'flow.b']), level: 1, outputs: 0 }),
    junction: () => ({}),
    'phase timer': () => {
      const ms = waits.pop();
      return ms && { seconds: ms / 1000, upTo: pick(['', (ms + 3) / 1000]) };
    },
    delay: () =>
      waits.length > 0 && { pauseType: 'delay', timeout: String(waits.pop()), timeoutUnits: 'milliseconds' },
    lcd: () => ({
      shows: 'text',
      text: pick([
        'P {{payload}}',
        '{{flow.word}}!',
        'X {{extra}} {{word}}',
        'H {{flow.b | hex}}',
        `F {{${formula()}}}`,
      ]),
      outputs: 0,
    }),
  };
  const TYPES = [...Object.keys(MAKERS), 'change', 'change', 'switch', 'switch', 'score', 'score'];

  const order = [];
  const add = (id, type, fields = {}) => order.push({ id, type, outputs: 1, ...fields });
  PHASES.forEach((phase, index) => {
    if (index > 0) add(`enter-${phase}`, 'enter phase', { phase, outputs: 0 });
    add(`on-${phase}`, 'on phase', { phase, isSource: true });
    for (const end = order.length + size / PHASES.length; order.length < end;) {
      const type = pick(TYPES);
      const fields = MAKERS[type]();
      if (fields) add(`n${order.length}`, type, fields);
    }
  });
  add('bits', 'bit split', { outputs: 3 });

  const targetAfter = (index) =>
    pick(
      order
        .slice(index + 1)
        .filter(({ isSource }) => !isSource)
        .slice(0, 6),
    ).id;
  const nodes = Object.fromEntries(
    order.map(({ id, outputs, ...node }, index) => {
      const wires = Array.from({ length: outputs }, (_, port) =>
        id === 'bits' ? [`led${port}`] : [...new Set(some(random(0, 3) ? 1 : 2, () => targetAfter(index)))],
      );
      return [id, { ...node, outputs, wires }];
    }),
  );
  const pressed = (button) =>
    [['restart'], ['report'], ...[0, 1].map(() => some(2, () => targetAfter(random(0, order.length - 2))))][
      button
    ];
  PINS.buttons.forEach((pin, index) => {
    nodes[`in${index}`] = {
      type: 'arduino in',
      pin: String(pin),
      state: 'INPUT',
      wires: [[`press${index}`]],
    };
    nodes[`press${index}`] = { type: 'button press', button: index + 1, wires: [pressed(index)] };
  });
  PINS.leds.forEach(
    (pin, index) =>
      (nodes[`led${index}`] = { type: 'arduino out', pin: String(pin), state: 'OUTPUT', wires: [] }),
  );
  const report =
    '{{flow.a}},{{flow.b}},{{flow.pair.left}}\n{{{flow.word}}}\n{{flow.list.length}}:{{flow.list.1}}:{{flow.order.0}}';
  const wiring = pick([{}, { wiring: 'parallel', pins: PINS.lcd }]);
  return smallFlow({
    ...nodes,
    restart: { type: 'enter phase', phase: 'first', wires: [] },
    report: {
      type: 'template',
      field: 'payload',
      syntax: 'mustache',
      output: 'str',
      template: report,
      wires: [['shown']],
    },
    shown: { type: 'lcd', shows: 'text', text: '{{payload}}', wires: [[]] },
  }).map((node) => (node.id === 'screen' ? { ...node, ...wiring } : node));
}
