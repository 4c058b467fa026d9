import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generatedFiles } from '../../dist/build/manual.js';
import { DOC } from '../../dist/build/sections.js';
import { hasRailHole, isRail } from '../../dist/drawings/bench.js';
import { pinClash } from '../../dist/drawings/parts.js';
import { layOut } from '../../dist/drawings/layout.js';
import { plansOf } from '../../dist/drawings/plans.js';
import { drawDotTemplate } from '../../dist/drawings/printables.js';
import { route } from '../../dist/drawings/routes.js';
import { MODELS } from '../../dist/flow/pinouts.js';
import { pinName } from '../../dist/flow/pins.js';
import { edited, example, shippedFlows } from '../support/arcade.js';
import { partsOf, transitionsOf } from '../support/flow.js';
import { Nets, stripOf } from '../support/nets.js';

const withDecoder = (fields) =>
  shippedFlows('minesweeper').map((node) => (node.type === 'key decoder' ? { ...node, ...fields } : node));
const fifthBit = [
  { id: 'l5', type: 'arduino out', name: 'L5', pin: '8', state: 'OUTPUT', arduino: 'gmb-board' },
  { id: 'b5', type: 'arduino in', name: 'B5', pin: '6', state: 'INPUT', arduino: 'gmb-board' },
];
const i2cNodes = ['0x49', '0x68'].map((address) => ({
  id: address,
  type: 'i2c',
  arduino: 'gmb-board',
  address,
}));
const rewired = edited({
  'gmb-inputs-b1': { pin: 'A1', state: 'PULLUP' },
  'gmb-inputs-pot': { pin: '3' },
  'gmb-leds-l1': { pin: '2' },
  'gmb-leds-ls': { pin: '6' },
});
const BOARDS = {
  'two servos': partsOf(
    edited({
      'gmb-leds-l1': { state: 'SERVO' },
      'gmb-leds-ls': { pin: '6' },
      'gmb-leds-l2': { pin: 'A2', state: 'SERVO' },
    }),
    'gmb',
  ),
  'Give Me the Binary': partsOf(shippedFlows(), 'gmb'),
  'other pins and a pull-up button': partsOf(rewired, 'gmb'),
  'five bits': partsOf([...shippedFlows(), ...fifthBit], 'gmb'),
  'a parallel LCD': partsOf(edited({ 'gmb-screen': { wiring: 'parallel', pins: '8 7 6 A1 A5 A4' } }), 'gmb'),
  'an LCD and two I2C devices': partsOf([...shippedFlows(), ...i2cNodes], 'gmb'),
  Mastermind: partsOf(shippedFlows('mastermind'), 'mastermind'),
  Minesweeper: partsOf(shippedFlows('minesweeper'), 'minesweeper'),
  'an encoder with four bits': partsOf(withDecoder({ available: '3', data: '12 11 A0 9' }), 'minesweeper'),
  'the 7x7 matrix': partsOf(example('Minesweeper 7x7 with no encoder'), 'matrix'),
};

function pointOf(end) {
  if (end.on === 'board') return stripOf(end.row, end.column);
  if (end.on === 'arduino') return end.pin;
  const { kind, x, pins } = end.module;
  return `${kind === 'servo' ? x : kind} ${pins[end.index]}`;
}

/** The circuit that somebody gets who plugs in what the picture shows. */
class Built {
  nets = new Nets();

  constructor(parts, model) {
    this.bench = layOut(parts, model);
    for (const { from, to } of this.bench.wires) this.nets.join(pointOf(from), pointOf(to));
    for (const { legs } of this.all('button')) {
      for (const leg of legs)
        this.nets.join(pointOf(leg), pointOf(legs.find(({ column }) => column === leg.column)));
    }
  }

  all(kind) {
    return this.bench.plugged
      .filter((part) => part.kind === kind)
      .map((part) => ({ ...part, at: part.legs.map(pointOf) }));
  }

  joins(kind, one, other, fields = {}) {
    const { nets } = this;
    return this.all(kind)
      .filter((part) => Object.entries(fields).every(([key, value]) => part[key] === value))
      .some(
        ({ at }) =>
          !nets.same(one, other) && [one, other].every((end) => at.some((leg) => nets.same(leg, end))),
      );
  }

  expectSame(...pairs) {
    for (const [one, other] of pairs)
      assert.ok(this.nets.same(one, other), `${one} is not joined to ${other}`);
  }

  leg(chipName, number) {
    return this.all('chip').find(({ chip }) => chip.name === chipName).at[number - 1];
  }

  /** What the board reads with one switch closed, by the chips' leg numbers. */
  codeOf(row, column, { data }) {
    const { nets } = this;
    const closed = `matrix Y${row + 1}`;
    const isLow = (point) =>
      nets.same(point, closed) ||
      this.all('diode').some(({ at }) => nets.same(at[0], point) && nets.same(at[1], closed));
    const y = [1, 2, 3, 4].findIndex((number) => isLow(this.leg('74C922', number)));
    const x = [11, 10, 8, 7].findIndex((number) =>
      nets.same(this.leg('74C922', number), `matrix X${column + 1}`),
    );
    const high = [17, 16, 15, 14]
      .filter((_, bit) => ((4 * y + x) >> bit) & 1)
      .map((number) => this.leg('74C922', number));
    if (data.length > 4 && [9, 10, 12, 13].some((number) => isLow(this.leg('74HC20', number))))
      high.push(this.leg('74HC20', 8));
    return data.reduce(
      (code, pin, bit) => code + (high.some((leg) => nets.same(leg, pin)) ? 2 ** bit : 0),
      0,
    );
  }
}

const CHECKS = {
  led(built, { pin, label }) {
    const [anode, cathode] = built.all('led').find((led) => led.label === label).at;
    assert.ok(built.joins('resistor', pin, anode, { ohms: 220 }));
    built.expectSame([cathode, 'GND']);
  },
  button(built, { pin, label, pullUp }) {
    assert.ok(built.joins('button', pin, pullUp ? 'GND' : '5V', { label }));
    assert.equal(built.joins('resistor', pin, 'GND', { ohms: 10_000 }), !pullUp);
  },
  pot(built, { pin }) {
    const [low, wiper, high] = built.all('pot')[0].at;
    built.expectSame([low, 'GND'], [wiper, pin], [high, '5V']);
  },
  lcd(built, { pins }) {
    if (!pins)
      return built.expectSame(['lcd SDA', 18], ['lcd SCL', 19], ['lcd VCC', '5V'], ['lcd GND', 'GND']);
    const [low, wiper, high] = built.all('pot').at(-1).at;
    built.expectSame([low, 'GND'], [wiper, 'lcd V0'], [high, '5V'], ['lcd VDD', '5V']);
    built.expectSame(...['VSS', 'RW', 'K'].map((name) => [`lcd ${name}`, 'GND']));
    built.expectSame(...['RS', 'E', 'D4', 'D5', 'D6', 'D7'].map((name, i) => [`lcd ${name}`, pins[i]]));
    assert.ok(built.joins('resistor', 'lcd A', '5V', { ohms: 220 }));
  },
  i2c(built, { place }) {
    built.expectSame(
      [`${place} SDA`, 18],
      [`${place} SCL`, 19],
      [`${place} VCC`, '5V'],
      [`${place} GND`, 'GND'],
    );
    const sockets = built.bench.wires.flatMap(({ from }) => (from.on === 'arduino' ? from.pin : []));
    assert.equal(new Set(sockets).size, sockets.length, 'two wires are in one socket');
  },
  speaker(built, { pin }) {
    assert.ok(built.joins('resistor', pin, 'speaker +', { ohms: 220 }));
    built.expectSame(['speaker −', 'GND']);
  },
  servo(built, { pin }) {
    const { x } = built.bench.modules.find((module) => built.nets.same(`${module.x} SIG`, pin));
    built.expectSame([`${x} 5V`, '5V'], [`${x} GND`, 'GND']);
  },
  keypad(built, { rows, columns }) {
    built.expectSame(
      ...rows.map((pin, i) => [pin, `matrix Y${i + 1}`]),
      ...columns.map((pin, i) => [pin, `matrix X${i + 1}`]),
    );
  },
  decoder(built, part) {
    const leg = (number) => built.leg('74C922', number);
    built.expectSame([leg(12), part.available], [leg(18), '5V'], [leg(9), 'GND'], [leg(13), 'GND']);
    assert.ok(built.joins('capacitor', leg(5), 'GND', { value: '100 nF' }));
    assert.ok(built.joins('capacitor', leg(6), 'GND', { value: '1 µF' }));
    for (let code = 0; code < 2 ** part.data.length; code++)
      assert.equal(built.codeOf(code >> 2, code & 3, part), code);
    if (part.data.length === 4) return;
    const gate = (number) => built.leg('74HC20', number);
    built.expectSame([gate(14), '5V'], ...[1, 2, 4, 5, 7].map((number) => [gate(number), 'GND']));
    for (const number of [9, 10, 12, 13]) assert.ok(built.joins('resistor', gate(number), '5V'));
  },
};

function pinsOf({ kind, pin, pins, rows, columns, available, data }) {
  if (kind === 'lcd' || kind === 'i2c') return pins ?? [18, 19];
  if (kind === 'keypad') return [...rows, ...columns];
  return kind === 'decoder' ? [available, ...data] : [pin];
}

function wordsOf(svg) {
  return [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, words]) => words);
}

const onNano = edited({ 'gmb-board': { model: 'nano' }, 'gmb-inputs-pot': { pin: 'A7' } });
const CASES = [
  ...MODELS.flatMap((model) => Object.entries(BOARDS).map(([name, parts]) => [name, parts, model])),
  ['a pot on A7', partsOf(onNano, 'gmb'), 'nano'],
];

for (const [name, parts, model] of CASES) {
  describe(`the drawings of ${name} (${model})`, () => {
    const built = new Built(parts, model);
    const pins = parts.flatMap(pinsOf);

    it('wire each part as the flow needs it, with no short', () => {
      assert.ok(parts.length >= 3);
      for (const part of parts) CHECKS[part.kind](built, part);
      assert.equal(
        new Set([...pins, '5V', 'GND'].map((pin) => built.nets.of(pin))).size,
        new Set(pins).size + 2,
      );
    });

    it('use only holes that exist, each once', () => {
      const { plugged, wires, columns } = built.bench;
      const ends = [...plugged.flatMap(({ legs }) => legs), ...wires.flatMap(({ from, to }) => [from, to])];
      const holes = ends.filter(({ on }) => on === 'board');
      assert.equal(new Set(holes.map(({ row, column }) => row + column)).size, holes.length);
      assert.deepEqual(
        holes.filter(({ row, column }) => (isRail(row) ? !hasRailHole(column, columns) : column > columns)),
        [],
      );
    });

    it('let no wire hide another', () => {
      const runs = route(built.bench).routes.flatMap(({ points }, wire) =>
        points.slice(1).map((to, i) => ({ wire, ends: [points[i], to] })),
      );
      for (const [along, across] of [
        [0, 1],
        [1, 0],
      ]) {
        const spans = runs
          .filter(({ ends: [a, b] }) => a[across] === b[across])
          .map(({ wire, ends: [a, b] }) => ({
            wire,
            at: a[across],
            from: Math.min(a[along], b[along]),
            to: Math.max(a[along], b[along]),
          }));
        const hides = (a, b) =>
          a.wire !== b.wire && Math.abs(a.at - b.at) < 0.25 && a.from < b.to && b.from < a.to;
        assert.deepEqual(
          spans.filter((a) => spans.some((b) => hides(a, b))),
          [],
        );
      }
    });

    it("have the flow's pins in the table, and in each part's block of the schematic", () => {
      const plans = plansOf(name, parts, model);
      assert.deepEqual(
        plans.pins.map(([pin]) => pin),
        pins.toSorted((a, b) => a - b).map(pinName),
      );
      const blocks = plans.schematic.split('<g class=').slice(1);
      for (const part of parts) {
        const block = blocks.find(
          (svg) => svg.startsWith(`"${part.kind}"`) && (!part.label || svg.includes(`>${part.label}:`)),
        );
        const leads = [...block.matchAll(/font-weight="bold" text-anchor="end">(\w+)</g)].map(
          ([, pin]) => pin,
        );
        assert.deepEqual(leads, pinsOf(part).map(pinName));
      }
    });
  });
}

describe('the plans of a board', () => {
  const countOf = (board, item) =>
    plansOf('', BOARDS[board]).shopping.find(([, words]) => words.startsWith(item))?.[0];

  it('count the parts to buy', () => {
    assert.equal(countOf('Give Me the Binary', 'resistor, 220'), 5);
    assert.equal(countOf('Give Me the Binary', 'resistor, 10 k'), 4);
    assert.equal(countOf('other pins and a pull-up button', 'resistor, 10 k'), 3);
    assert.equal(countOf('a parallel LCD', 'breadboard'), 1);
    assert.equal(countOf('a parallel LCD', 'potentiometer'), 2);
    assert.equal(countOf('a parallel LCD', 'resistor, 220'), 6);
    assert.equal(countOf('an LCD and two I2C devices', 'temperature sensor, LM75'), 1);
    assert.equal(countOf('two servos', 'servo'), 2);
    assert.equal(countOf('Minesweeper', 'reed'), 25);
    assert.equal(countOf('the 7x7 matrix', 'reed'), 49);
    assert.equal(countOf('an encoder with four bits', '74HC20'), undefined);
  });

  it('keep a label as text', () => {
    const plans = plansOf('<i>', partsOf(edited({ 'gmb-leds-l1': { name: '<b>&"\u0001' } }), 'gmb'));
    for (const xml of [plans.breadboard, plans.schematic, plans.fritzing]) {
      assert.ok(xml.includes('&#60;b&#62;&#38;&#34; '));
      assert.doesNotMatch(xml, /<[bi]>/);
    }
  });

  it('name a pin that two parts want', () => {
    assert.equal(pinClash(BOARDS.Minesweeper), undefined);
    assert.match(
      pinClash(partsOf(edited({ 'gmb-leds-l1': { pin: 'A4' } }), 'gmb')),
      /^A4 has two uses: "L1.*SDA/,
    );
  });
});

describe('the dot template', () => {
  it('prints its dots as far apart as it says', () => {
    const svg = drawDotTemplate({ columns: 7, rows: 7 });
    const [, paper, units] = /width="(\d+)mm".*viewBox="0 0 (\d+)/.exec(svg);
    const [first, second] = [...svg.matchAll(/translate\((\d+) \d+\)"><circle/g)].map(
      ([, x]) => (x * paper) / units,
    );
    assert.equal(second - first, Number(/Dots are (\d+) mm/.exec(svg)[1]));
    assert.equal(wordsOf(svg).filter((words) => /^[A-G][1-7]$/.test(words)).length, 49);
  });
});

describe('the phases of a flow', () => {
  const changes = (flows) =>
    transitionsOf(flows, 'gmb-game').map(({ from, to, causes }) => `${from} > ${to}: ${causes}`);

  it('are read from its wires', () => {
    const found = changes(shippedFlows());
    for (const change of [
      'welcome > sleep: after 10 s',
      'welcome > go: B1',
      'round > lost: missed: time is up',
    ]) {
      assert.ok(found.includes(change), `${change} in ${found.join('\n')}`);
    }
    assert.deepEqual(
      found.filter((change) => change.startsWith('lost')),
      ['lost > over: after 1 s'],
    );
  });

  it('follow an edit', () => {
    const found = changes(
      edited({ 'gmb-lost-enter-over': { phase: 'welcome' }, 'gmb-welcome-wait': { d: true } }),
    );
    assert.ok(found.includes('lost > welcome: after 1 s'));
    assert.ok(!found.some((change) => change.startsWith('welcome > sleep')));
  });
});

describe('the manual', () => {
  it('has the drawings and tables of the shipped flows', async () => {
    const files = await generatedFiles();
    const stale = Object.keys(files).filter(
      (path) => !Buffer.from(files[path]).equals(readFileSync(join(DOC, path))),
    );
    const strays = readdirSync(join(DOC, 'drawings')).filter((name) => !files[`drawings/${name}`]);
    assert.deepEqual([...stale, ...strays], [], 'stale: run "npm run drawings"');
  });
});
