// The steps of doc/recipes.md, as changes to the shipped flows. The tests play them, and the pictures show them.

import { edited, shippedFlows } from './arcade.js';

const BOARD = { arduino: 'gmb-board' };
const original = (id) => shippedFlows().find((node) => node.id === id);
const wiresOf = (id, port, ...more) =>
  original(id).wires.map((ids, index) => (index === port ? [...ids, ...more] : ids));

/** A new node in the group of `near`, placed relative to it. */
function beside(near, [dx, dy], id, type, fields, ...wires) {
  const { x, y, z, g } = original(near);
  return { id, type, z, g, x: x + dx, y: y + dy, name: '', ...fields, wires };
}

const counter = (action, points, store) => ({ action, points, store });
const branch = (name, property, t, v) => ({
  name,
  property,
  propertyType: 'msg',
  rules: [{ t, v, vt: 'num' }, { t: 'else' }],
  checkall: 'false',
  outputs: 2,
});
const eachButton = (change) =>
  Object.fromEntries([1, 2, 3, 4].map((number) => [`gmb-inputs-b${number}`, change(number)]));

/** `form` names the node whose form the picture shows; the others show the flow. */
export const RECIPES = {
  pace: {
    form: 'gmb-inputs-difficulty',
    changes: {
      'gmb-round-timer': { firstSeconds: '5' },
      'gmb-inputs-difficulty': { factor1: '0.12', factor2: '0.2', factor3: '0.3', factor4: '0.4' },
    },
  },
  toggle: { form: 'gmb-round-compose', changes: { 'gmb-round-compose': { mode: 'toggle' } } },
  'wrong-bit': {
    changes: {
      'gmb-round-compare': {
        wires: wiresOf('gmb-round-compare', 2, 'gmb-round-log', 'gmb-round-enter-lost'),
      },
    },
  },
  lives: {
    changes: {
      'gmb-go-on': { wires: wiresOf('gmb-go-on', 0, 'fill') },
      'gmb-lost-wait': { wires: [['lose']] },
      'gmb-leds-off': { phase: 'sleep, go, over, draw' },
      'gmb-lost-enter-over': {
        x: original('gmb-lost-enter-over').x + 380,
        y: original('gmb-lost-enter-over').y + 60,
      },
    },
    added: [
      beside('gmb-go-begin', [0, 45], 'fill', 'score', counter('set', '3', 'flow.lives'), []),
      beside('gmb-lost-wait', [180, 0], 'lose', 'score', counter('add', '-1', 'flow.lives'), ['any-left']),
      beside(
        'gmb-lost-wait',
        [350, 30],
        'any-left',
        'switch',
        branch('any left?', 'payload', 'gt', '0'),
        ['again'],
        ['gmb-lost-enter-over'],
      ),
      beside('gmb-lost-wait', [550, 0], 'again', 'enter phase', { game: 'gmb-game', phase: 'draw' }),
    ],
  },
  bonus: {
    changes: {
      'gmb-round-timer': { roundsWon: 'flow.wins' },
      'gmb-round-compare': {
        wires: [['gmb-round-log', 'fast'], ...original('gmb-round-compare').wires.slice(1)],
      },
      'gmb-round-enter-good': { x: original('gmb-round-enter-good').x + 260 },
      'gmb-go-on': { wires: wiresOf('gmb-go-on', 0, 'no-wins') },
      'gmb-good-on': { wires: wiresOf('gmb-good-on', 0, 'win') },
    },
    added: [
      beside(
        'gmb-round-enter-good',
        [-30, -20],
        'fast',
        'switch',
        branch('fast?', 'round.takenMs', 'lt', '1000'),
        ['extra'],
        ['gmb-round-enter-good'],
      ),
      beside('gmb-round-enter-good', [100, -60], 'extra', 'score', counter('add', '2', 'flow.score'), [
        'gmb-round-enter-good',
      ]),
      beside('gmb-go-begin', [0, 45], 'no-wins', 'score', counter('set', '0', 'flow.wins'), []),
      beside('gmb-good-score', [0, 55], 'win', 'score', counter('add', '1', 'flow.wins'), []),
    ],
  },
  practice: {
    changes: {
      'gmb-round-timer': { wires: [[], ['gmb-round-compare'], []] },
      'gmb-round-compose': { mode: 'toggle' },
    },
  },
  'five-bits': {
    changes: {
      'gmb-draw-pick': { to: '31' },
      'gmb-round-compose': { width: '5' },
      'gmb-leds-split': { outputs: 5, wires: [...original('gmb-leds-split').wires, ['l5']] },
    },
    added: [
      beside(
        'gmb-inputs-b4',
        [0, 55],
        'b5',
        'arduino in',
        { ...BOARD, name: 'B5', pin: '6', state: 'INPUT' },
        ['press5'],
      ),
      beside('gmb-inputs-press4', [0, 55], 'press5', 'button press', { button: '5' }, []),
      beside('gmb-leds-l4', [0, 50], 'l5', 'arduino out', {
        ...BOARD,
        name: 'L5',
        pin: '8',
        state: 'OUTPUT',
      }),
    ],
  },
  hexadecimal: {
    form: 'gmb-round-lcd',
    changes: { 'gmb-round-lcd': { text: 'Number: 0x{{flow.number | hex}}' } },
  },
  italian: {
    form: 'gmb-screen',
    changes: {
      'gmb-screen': {
        phrases: [
          'Welcome to GMB! = Benvenuto a GMB!',
          'Press B1 to Start = Premi B1 per giocare',
          'Level = Livello',
          'Go! = Via!',
          'Number = Numero',
          'GOOD! Score = BENE! Punti',
          'Game Over = Partita finita',
          'Final Score = Punteggio',
          'B4 adds a name = B4 per il nome',
          'Name = Nome',
          'Well done = Complimenti',
          'Sleeping = In pausa',
          'Press any button = Premi un tasto',
        ].join('\n'),
      },
    },
  },
  jingle: {
    changes: { 'gmb-good-on': { wires: wiresOf('gmb-good-on', 0, 'jingle') } },
    added: [
      beside('gmb-good-score', [0, 50], 'jingle', 'tone', {
        ...BOARD,
        pin: '8',
        tune: 'C5:100 E5 G5 C6:300',
      }),
    ],
  },
  'other-pins': {
    form: 'gmb-inputs-b1',
    changes: { 'gmb-inputs-b1': { pin: '7' }, 'gmb-leds-l1': { pin: 'A1' }, 'gmb-leds-ls': { pin: '6' } },
  },
  'pull-ups': { form: 'gmb-inputs-b2', changes: eachButton(() => ({ state: 'PULLUP' })) },
  'small-lcd': { form: 'gmb-welcome-lcd', changes: { 'gmb-screen': { size: '16x2' } } },
  mqtt: {
    changes: { 'gmb-over-save': { wires: original('gmb-over-save').wires.map((ids) => [...ids, 'result']) } },
    added: [
      {
        id: 'broker',
        type: 'mqtt-broker',
        name: '',
        broker: '127.0.0.1',
        port: '1883',
        autoConnect: true,
        protocolVersion: '4',
        keepalive: '60',
        cleansession: true,
      },
      beside(
        'gmb-over-lcd',
        [40, 130],
        'result',
        'change',
        { name: 'the result', rules: [{ t: 'set', p: 'payload', pt: 'msg', to: 'result', tot: 'msg' }] },
        ['publish'],
      ),
      beside('gmb-over-lcd', [240, 130], 'publish', 'mqtt out', {
        topic: 'arcade/scores',
        qos: '1',
        retain: '',
        broker: 'broker',
      }),
    ],
  },
};

export function withRecipe(name) {
  const { changes, added = [] } = RECIPES[name];
  const flows = [...edited(changes), ...added];
  const membersOf = (group) => flows.filter(({ g }) => g === group.id).map(({ id }) => id);
  return flows.map((node) => (node.type === 'group' ? { ...node, nodes: membersOf(node) } : node));
}
