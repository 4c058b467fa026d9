import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'intel-hex';
import { MOST_NODES } from '../../dist/compiler/program.js';
import { Refusal } from '../../dist/compiler/refusal.js';
import { compileSketch } from '../../dist/compiler/sketch.js';
import { runToolchain } from '../../dist/compiler/toolchain.js';
import { flowOf } from '../../dist/engine/catalogue.js';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { assertNear, edited, example, shippedFlows } from '../support/arcade.js';
import { partsOf } from '../support/flow.js';
import { AVR_TOOLS } from '../support/library-sketch.js';
import { LoneBoard } from '../support/lone-board.js';
import { withRecipe } from '../support/recipes.js';
import { smallFlow } from '../support/small-flow.js';
import { key } from '../support/test-board.js';
import { describeWith } from '../support/tools.js';

const compile = (flows, board = 'gmb') => compileSketch(flowOf(flows), board);
const to = (...ids) => ({ wires: [ids] });
const set = (p, pt, value, tot) => ({ t: 'set', p, pt, to: value, tot });
const change = (...rules) => ({ type: 'change', rules });
const lcd = (text) => ({ type: 'lcd', shows: 'text', text, wires: [[]] });
const atStart = (...ids) => ({ type: 'on phase', phase: 'first', ...to(...ids) });
const button = (...ids) => ({
  pin: { type: 'arduino in', pin: '2', state: 'INPUT', ...to('press') },
  press: { type: 'button press', button: 1, ...to(...ids) },
});

function refusalOf(flows) {
  try {
    compile(flows);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  return assert.fail('it was not refused');
}

describe('the sketch of Give Me the Binary', () => {
  const { files, linesOf, leftOut } = compile(shippedFlows());
  const code = files['gmb.ino'];

  it('is a superloop with a function for each phase, and nothing that a sketch should not have', () => {
    assert.match(
      code,
      /void loop\(\) {[^]*switch \(current_phase\(\)\) {\n {4}case PHASE_WELCOME: phase_welcome\(\); break;/,
    );
    assert.match(code, /\/\/ Good: one point\nstatic void phase_good\(\) {[^]*?flow\.score \+= 1;/);
    assert.ok(code.split('\n').filter((line) => !/^\s*(\/\/|$)/.test(line)).length < 340);
    const all = Object.values(files)
      .join('')
      .replace(/\/\/.*/g, '');
    assert.doesNotMatch(all, /\b(malloc|new|String|delay|goto)\b/);
  });

  it('is what the README shows of it', () => {
    const [, shown] = /```c\n([^]*?)```/.exec(
      readFileSync(join(PACKAGE_ROOT, 'README.md'), 'utf8').replaceAll('\r\n', '\n'),
    );
    assert.ok(shown.length > 100 && code.includes(shown));
  });

  it('has its pins and times in config.h, and only the drivers that it uses', () => {
    assert.match(files['config.h'], /B1_PIN = 2;[^]*F_LEVEL_4 = 0.2;[^]*ROUND_T1_MS = 8000;/);
    assert.deepEqual(
      Object.keys(files).filter((path) => /keypad|decoder|speaker|tune/.test(path)),
      [],
    );
  });

  it('is the same wherever the nodes stand, and with nodes that only watch', () => {
    assert.deepEqual(compile(shippedFlows().map((node) => ({ ...node, x: 1, y: 2 }))).files, files);
    const watched = compile(withRecipe('mqtt'));
    assert.deepEqual(watched.files, files);
    assert.deepEqual(
      watched.leftOut.map(({ id }) => id),
      [...leftOut.map(({ id }) => id), 'result', 'publish'],
    );
  });

  it('knows the lines of each node', () => {
    const textOf = (id) =>
      code
        .split('\n')
        .filter((_, index) => linesOf['gmb.ino'][index]?.includes(id))
        .join('\n');
    assert.match(textOf('gmb-good-score'), /flow\.score \+= 1;/);
    assert.doesNotMatch(textOf('gmb-good-score'), /screen_show/);
    assert.match(textOf('gmb-leds-l2'), /output_write\(L2_PIN/);
  });
});

describe('the compiler refuses, by name and with what to use instead,', () => {
  const inRound = (fields) => edited({ 'gmb-good-score': { name: 'mine', ...fields } });
  const CASES = {
    'a function node': [
      inRound({ type: 'function', func: 'return msg' }),
      /Good: one point > "mine": .*function node.* use switch, change/,
    ],
    JSONata: [
      inRound(change(set('score', 'flow', '1+1', 'jsonata'))),
      /"mine": JSONata cannot run on the chip; use a score node/,
    ],
    'a regular expression': [
      inRound({ type: 'switch', property: 'payload', rules: [{ t: 'regex', v: 'a', vt: 'str' }] }),
      /"mine": the chip has only the rules/,
    ],
    'a rate limit': [inRound({ type: 'delay', pauseType: 'rate' }), /"mine": .*fixed time/],
    'a variable of two kinds': [
      inRound(change(set('score', 'flow', 'many', 'str'))),
      /flow.score is a (text|number) here and a (number|text) elsewhere/,
    ],
    'a number that the chip has not': [
      inRound(change(set('score', 'flow', '3000000000', 'num'))),
      /"mine": the chip's numbers end at 2147483647/,
    ],
    'a wrong field': [
      edited({ 'gmb-good-wait': { seconds: 'soon' } }),
      /"phase timer": Wait: must be a number/,
    ],
    'a pin that is not there': [edited({ 'gmb-leds-l1': { pin: '44' } }), /"L1": an UNO has no pin "44"/],
    'a blank pin': [edited({ 'gmb-inputs-b1': { pin: '' } }), /"B1": no pin is set/],
    'an LCD with a wrong size': [edited({ 'gmb-screen': { size: '1x1' } }), /Size: must be one of/],
    'two buttons on a pin': [edited({ 'gmb-inputs-b1': { pin: '3' } }), /D3 is button 1 here/],
    'a function that only sets a variable': [
      [
        ...shippedFlows(),
        { id: 'f', z: 'gmb-tab', type: 'function', func: 'flow.set("score", 9)', wires: [] },
      ],
      /function node/,
    ],
    'a message from outside': [
      [...shippedFlows(), { id: 'in', z: 'gmb-tab', type: 'mqtt in', ...to('gmb-good-score') }],
      /mqtt in node cannot run/,
    ],
    'a loop of wires': [
      smallFlow({
        on: atStart('count'),
        count: { type: 'score', ...to('more') },
        more: {
          type: 'switch',
          property: 'payload',
          rules: [{ t: 'lt', v: '5', vt: 'num' }],
          ...to('count', 'show'),
        },
        show: lcd('{{payload}}'),
      }),
      /its wires lead back to it with no wait/,
    ],
    'too many nodes': [
      smallFlow(
        Object.fromEntries([
          ['on', atStart('j0')],
          ...Array.from({ length: MOST_NODES }, (_, index) => [
            `j${index}`,
            { type: 'junction', ...to(`j${index + 1}`) },
          ]),
          [`j${MOST_NODES}`, lcd('end')],
        ]),
      ),
      /1000 nodes at most/,
    ],
  };
  for (const [title, [flows, message]] of Object.entries(CASES))
    it(title, () => assert.match(refusalOf(flows), message));

  it('nothing in a game of sixty phases', () => {
    const phases = Array.from({ length: 60 }, (_, index) => [
      [`on${index}`, { type: 'on phase', phase: index ? `p${index}` : 'first', ...to(`add${index}`) }],
      [`add${index}`, { type: 'score', ...to(`show${index}`) }],
      [`show${index}`, { ...lcd(`${index}: {{payload}}`), ...to(`wait${index}`) }],
      [`wait${index}`, { type: 'phase timer', ...to(`enter${index}`) }],
      [`enter${index}`, { type: 'enter phase', phase: index < 59 ? `p${index + 1}` : 'first', wires: [] }],
    ]);
    assert.match(
      compile(smallFlow(Object.fromEntries(phases.flat()))).files['gmb.ino'],
      /screen_show\("59: %ld", flow.score\)/,
    );
  });

  it('a chain that is too long to follow', () => {
    const chain = Array.from({ length: 900 }, (_, index) => [
      `j${index}`,
      { type: 'junction', ...to(`j${index + 1}`) },
    ]);
    assert.match(
      refusalOf(smallFlow({ on: atStart('j0'), ...Object.fromEntries(chain), j900: lcd('end') })),
      /nodes in a row/,
    );
  });
});

describeWith(AVR_TOOLS, 'a compiled flow', () => {
  async function start(flows, name = 'gmb') {
    const { hex, warnings } = await runToolchain(compile(flows, name));
    assert.equal(warnings, '');
    const board = new LoneBoard(partsOf(flows, name), parse(hex).data);
    board.run(250);
    board.tap = (contact = 2, ms = 100) => (board.flip(contact, 0, 30), board.run(ms));
    return board;
  }
  const slow = (title, test) => it(title, test).timeout(120_000);

  slow("keeps users' words as text, in strings, formats, comments and names", async () => {
    const words = [
      'int',
      'min',
      'loop',
      'HIGH',
      'rest',
      'time',
      'PORTB',
      'size_t',
      '7up',
      '💥',
      'a */ b',
      'c\\',
      '??/',
      'x"\n#error y',
    ];
    const nodes = words.flatMap((name, index) => [
      [`on${index}`, { type: 'on phase', phase: name, g: `g${index}`, ...to(`a${index}`, `b${index}`) }],
      ...['a', 'b'].map((side) => [`${side}${index}`, { type: 'junction', ...to(`score${index}`) }]),
      [
        `score${index}`,
        { type: 'score', name, store: /^[a-z]\w*$/i.test(name) ? name : 'other', ...to(`wait${index}`) },
      ],
      [`wait${index}`, { type: 'phase timer', name, g: `g${index}`, seconds: 0.01, ...to(`enter${index}`) }],
      [`enter${index}`, { type: 'enter phase', phase: words[index + 1] ?? 'last', wires: [] }],
    ]);
    const flows = [
      ...smallFlow({
        ...Object.fromEntries(nodes),
        on: atStart('go'),
        go: { type: 'enter phase', phase: words[0] },
        last: { type: 'on phase', phase: 'last', ...to('show') },
        show: lcd(
          '%s%n 5% "é" ??/ */\n{{flow.int}} {{flow.min}} {{flow.HIGH}} {{flow.size_t}} {{flow.other}}',
        ),
      }).map((node) => (node.type === 'game' ? { ...node, name: 'my\\\n*/ game' } : node)),
      ...words.map((name, index) => ({ id: `g${index}`, type: 'group', z: 'tab', name })),
    ];
    const board = await start(flows);
    board.run(300);
    assert.equal(board.text, '%s%n 5% "e" ??/ */\n2 2 2 2 12');
  });

  slow('says so when a number would overflow, and leaves it as it was', async () => {
    const board = await start(
      smallFlow({
        ...button('add'),
        add: { type: 'score', points: '600000000', ...to('show') },
        show: lcd('{{flow.score}}'),
      }),
    );
    board.tap();
    assert.deepEqual([board.tap(), board.text], [['error: add: flow.score is out of range'], '600000000']);
  });

  slow('gives each use of a subflow its own variables and pin', async () => {
    const inner = (id, node) => ({ id, z: 'sub', ...node });
    const use = (pin, limit) => ({
      type: 'subflow:sub',
      env: [
        { name: 'PIN', type: 'num', value: pin },
        { name: 'AT', type: 'num', value: limit },
      ],
    });
    const board = await start([
      ...smallFlow({ ...button('one', 'two'), one: use('7', '1'), two: use('8', '2') }),
      { id: 'sub', type: 'subflow', name: 'counter', in: [{ wires: [{ id: 'count' }] }], out: [] },
      inner('count', { type: 'score', ...to('is') }),
      inner('is', {
        type: 'switch',
        property: 'payload',
        rules: [{ t: 'eq', v: '${AT}', vt: 'num' }],
        ...to('lit'),
      }),
      inner('lit', { ...change(set('payload', 'msg', 'true', 'bool')), ...to('led') }),
      inner('led', { type: 'arduino out', arduino: 'board', pin: '${PIN}', state: 'OUTPUT', wires: [] }),
    ]);
    const lit = () => (board.tap(), [7, 8].map((pin) => board.brightness(pin)));
    assert.deepEqual(
      [lit(), lit()],
      [
        [1, 0],
        [1, 1],
      ],
    );
  });

  slow('keeps each delayed message apart, and writes fractions and bits', async () => {
    const board = await start(
      smallFlow({
        ...button('count'),
        count: { type: 'score', ...to('later') },
        later: { type: 'delay', pauseType: 'delay', timeout: '1', timeoutUnits: 'seconds', ...to('show') },
        pot: { type: 'arduino in', pin: 'A0', state: 'ANALOG', ...to('level') },
        level: { type: 'difficulty', wires: [[]] },
        show: lcd('{{payload | bin}} {{flow.dial.F}}'),
      }),
    );
    for (let presses = 0; presses < 3; presses++) board.tap();
    assert.deepEqual(board.run(1100), ['lcd: 1 0.05', 'lcd: 10 0.05', 'lcd: 11 0.05']);
  });

  slow('plays the examples of the board nodes', async () => {
    const startExample = (name) =>
      start(
        example(`Board nodes/${name}`),
        example(`Board nodes/${name}`).find(({ device }) => device).device,
      );
    assert.equal((await startExample('board link')).text, 'Connection 1');
    for (const [name, text] of [
      ['keypad', 'Key #'],
      ['key decoder', 'Code 14'],
    ]) {
      const board = await startExample(name);
      board.flip(key(14), 0);
      board.run(200);
      assert.equal(board.text, text);
    }
    const speaker = await startExample('tone');
    speaker.tap(2, 50);
    assertNear(speaker.uno.view.sound.hz, 523, 5);
  });
});
