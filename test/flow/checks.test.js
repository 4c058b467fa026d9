import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flowOf } from '../../dist/engine/catalogue.js';
import { define, readSettings } from '../../dist/flow/definition.js';
import { MAX_NODES_IN_SUBFLOWS } from '../../dist/flow/expand.js';
import * as field from '../../dist/flow/fields.js';
import { Flow } from '../../dist/flow/flow.js';
import { nameOfSource } from '../../dist/flow/source.js';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { edited, shippedFlows } from '../support/arcade.js';
import { boardNamesOf, partsOf, problemsIn } from '../support/flow.js';
import { released } from '../support/released.js';
import { enter, on, press, show, tinyGame, wait } from '../support/tiny-game.js';

const TAB = { id: 't', type: 'tab', label: 'Mine' };
const BOARD = { id: 'b', type: 'arduino-board', device: 'bench' };
const GAME = { id: 'g', type: 'game', key: 'mine', firstPhase: 'a', arduino: 'b' };
const node = (id, type, fields = {}, ...wires) => ({ id, type, z: 't', ...fields, wires });
const phase = (type, name, ...wires) =>
  node(`${type}-${name}`, `${type} phase`, { game: 'g', phase: name }, ...wires);
const variable = (name, value, type = 'str') => ({ name, type, value });
const gmb = (changes, ...more) => problemsIn([...edited(changes), ...more]);
const onGmb = (id, type, fields, ...wires) => ({ ...node(id, type, fields, ...wires), z: 'gmb-tab' });

describe('the checks of a flow', () => {
  it('find nothing in the shipped flows and the examples', () => {
    const files = readdirSync(join(PACKAGE_ROOT, 'examples'), { recursive: true })
      .filter((name) => name.endsWith('.json'))
      .map((name) => join('examples', name));
    for (const file of ['flows.json', ...files])
      assert.deepEqual(problemsIn(JSON.parse(readFileSync(join(PACKAGE_ROOT, file), 'utf8'))), [], file);
  });

  it('flag two buttons on one pin, and allow a second plain reader', () => {
    const [first, second, ...rest] = gmb({ 'gmb-inputs-b1': { pin: '3' } });
    assert.match(first, /^Give Me the Binary > .* > "B1": D3 is button 1 here, and button 2 at .*"B2"/);
    assert.match(second, /"B2": D3 is button 2 here/);
    assert.deepEqual(rest, []);

    const reader = onGmb('reader', 'arduino in', { arduino: 'gmb-board', pin: '3', state: 'INPUT' });
    assert.deepEqual(gmb({}, reader), []);
    assert.equal(partsOf([reader, ...shippedFlows()], 'gmb').find(({ pin }) => pin === 3).number, 2);
  });

  it('flag a variable that nothing sets, wherever it is read', () => {
    const slips = {
      'gmb-round-lcd': { text: 'Number: {{flow.numbr}}' },
      'gmb-round-compare': { target: 'flow.numbr' },
      'gmb-over-is-ranked': { property: 'numbr.place' },
      'gmb-go-fix-level': {
        rules: ['level', 'F'].map((p) => ({
          t: 'set',
          p,
          pt: 'flow',
          to: p === 'F' ? 'numbr' : 'dial',
          tot: 'flow',
        })),
      },
    };
    for (const [id, change] of Object.entries(slips))
      assert.match(gmb({ [id]: change }).join('|'), /^[^|]*: nothing on this tab sets flow\.numbr$/, id);
  });

  it('flag a wait that its phase is sure to cut short', () => {
    const game = (...chains) => problemsIn(tinyGame([on('second'), wait(1), enter('first')], ...chains));
    const long = [wait(30), enter('second')];
    assert.match(
      game([on('first'), ...long], [on('first'), enter('second')]).join(),
      /"wait 30 s": .* ends at once/,
    );
    assert.match(
      game([on('first'), ...long], [on('first'), show('Go'), wait(1, 2), enter('second')]).join(),
      /^[^,]*"wait 30 s": this wait never ends, since the phase "first" ends after 2 s; a game clock/,
    );
    assert.deepEqual(game([on('first'), ...long], [on('first'), wait(1, 40), enter('second')]), []);
    assert.deepEqual(game([on('first'), ...long], [press('first'), enter('second')]), []);
  });

  it('read a formula as it is typed, or say what is wrong with it', () => {
    const { parse } = field.source('Points', '1', { min: 0, max: 100 });
    const same = [
      'max(1,flow.a*(2+msg.b))',
      ' MAX( 1 , Flow.a × (2 + msg.b) ) ',
      'max(3-2, (flow.a)*(2+msg.b))',
    ];
    for (const text of same) assert.equal(nameOfSource(parse(text)), 'max(1, flow.a * (2 + msg.b))');
    const wrong = {
      'score + 1': /write "score" as flow\.score/,
      'flow.a * 0,5': /numbers such as 0\.5/,
      'flow.a ^ 2': /with \+ - \* \/ %/,
      'sqrt(flow.a)': /the functions are min, max/,
      'min(flow.a, 0,5)': /min takes two numbers/,
      '(flow.a': /Unclosed/,
      '1 / 0': /divides by 0/,
      '50 * 3': /its result must be a number from 0 to 100, not 150/,
      ['('.repeat(5000)]: /200 characters at most/,
    };
    for (const [text, message] of Object.entries(wrong)) assert.throws(() => parse(text), message);
    assert.match(gmb({ 'gmb-good-score': { points: '2 * flow.levl' } }).join(), /sets flow\.levl$/);
  });

  it('take a function node at its word about variables', () => {
    const withCode = (func) =>
      gmb({ 'gmb-round-lcd': { text: '{{flow.extra}}' } }, onGmb('f', 'function', { func }));
    assert.deepEqual(withCode('let a;\nflow.set("extra", 1)'), []);
    assert.deepEqual(withCode('flow.set(msg.topic, 1)'), []);
    assert.equal(withCode("flow.set('other', 1)").length, 1);
  });

  it('flag a wire whose value the next node cannot take, also through links and gates', () => {
    assert.match(
      problemsIn(edited({ 'gmb-inputs-b1': { wires: [['gmb-inputs-out-press']] } }, released('flows'))).join(
        '|',
      ),
      /"compose 4 bits": it cannot take what "B1" sends: msg.payload must be a whole number from 1 to 4, not 0/,
    );
    assert.match(
      gmb({ 'gmb-inputs-press4': { button: 5 } }).join('|'),
      /what "press 5" sends: .* 1 to 4, not 5/,
    );
    assert.match(gmb({ 'gmb-leds-split': { outputs: 3 } }).join('|'), /from 0 to 7, not 15$/);
    assert.match(gmb({ 'gmb-leds-on': { sends: 'onn' } }).join('|'), /"pulse", "on" or "off", not 'onn'$/);
  });

  it('flag a phase that nothing handles, and one with no way out', () => {
    assert.match(
      gmb({ 'gmb-good-enter-draw': { phase: 'drew' } }).join('|'),
      /^[^|]*nothing handles the phase "drew"$/,
    );
    assert.match(
      gmb({ 'gmb-good-wait': { wires: [[]] } }).join('|'),
      /"on good": the phase "good" has no way out/,
    );
    assert.deepEqual(problemsIn([TAB, BOARD, GAME, phase('on', 'a')]), []);
  });

  it('flag a loop that never waits, also through save result, and not one with a timer', () => {
    const through = (type, fields) =>
      problemsIn([
        TAB,
        BOARD,
        GAME,
        phase('on', 'a', ['x']),
        node('x', type, fields, [], ['enter-a']),
        phase('enter', 'a'),
      ]);
    const direct = problemsIn([TAB, BOARD, GAME, phase('on', 'a', ['enter-a']), phase('enter', 'a')]);
    assert.deepEqual(direct, [
      'Mine > "on a": this goes round without ever waiting: "on a" > "enter a" > "on a"',
      'Mine > "enter a": this goes round without ever waiting: "on a" > "enter a" > "on a"',
    ]);
    assert.equal(through('save result', { game: 'g', score: '1', level: '1' }).length, 3);
    assert.deepEqual(through('phase timer', {}), []);
  });

  it('flag two tabs that drive one game or one LCD', () => {
    const other = { id: 't', type: 'tab', label: 'Copy' };
    const [here, there] = gmb({}, other, node('lcd', 'lcd', { screen: 'gmb-screen', text: 'Hi' }));
    assert.match(here, /the tab "Copy" drives this LCD too/);
    assert.match(there, /^Copy > "Hi": the tab "Give Me the Binary" drives this LCD too/);
    const entry = node('e', 'enter phase', { game: 'gmb-game', phase: 'go' });
    assert.match(gmb({}, other, entry).at(-1), /drives this game too/);
    assert.deepEqual(gmb({}, { ...other, disabled: true }, entry), []);
  });

  it("leave a user's other tabs alone", () => {
    const read = node('c', 'change', { rules: [{ t: 'set', p: 'payload', to: 'unset', tot: 'flow' }] }, [
      'c',
    ]);
    assert.deepEqual(problemsIn([TAB, read]), []);
  });
});

describe('subflows and variables', () => {
  const LAMP = [
    {
      id: 'sf',
      type: 'subflow',
      name: 'lamp',
      in: [{ wires: [{ id: 'led' }] }],
      out: [],
      env: [variable('PIN', '13')],
    },
    { id: 'led', type: 'arduino out', z: 'sf', pin: '${PIN}', state: 'OUTPUT', arduino: 'b' },
  ];
  const lamp = (id, env, fields) => node(id, 'subflow:sf', { env, ...fields });
  const pinsOf = (...nodes) => partsOf([BOARD, ...LAMP, ...nodes], 'bench').map(({ pin }) => pin);

  it('give each use of a subflow its own part, and an unused one none', () => {
    assert.deepEqual(pinsOf(TAB), []);
    assert.deepEqual(pinsOf(TAB, lamp('one'), lamp('two', [variable('PIN', '7', 'num')])), [13, 7]);
  });

  it('are looked up from the inside out', () => {
    const global = { id: 'gc', type: 'global-config', env: [variable('P', '4')] };
    const tab = { ...TAB, env: [variable('P', '5')] };
    const group = { id: 'grp', type: 'group', z: 't', env: [variable('P', '6')] };
    const use = (fields) => lamp('one', [variable('PIN', 'P', 'env')], fields);
    assert.deepEqual(pinsOf(global, TAB, use()), [4]);
    assert.deepEqual(pinsOf(global, tab, use()), [5]);
    assert.deepEqual(pinsOf(global, tab, group, use({ g: 'grp' })), [6]);
    const flow = new Flow([{ ...BOARD, device: '$(PORT)' }], new Map(), (name) => `/dev/${name}`);
    assert.equal(flow.find('b').device, '/dev/PORT');
    assert.deepEqual(
      boardNamesOf([
        { ...global, env: [variable('N', 'Desk')] },
        { ...BOARD, device: '${N}' },
      ]),
      ['desk'],
    );
  });

  it('name the use of a subflow in a problem', () => {
    const reader = node('reader', 'arduino in', { arduino: 'b', pin: '13', state: 'INPUT' });
    assert.deepEqual(problemsIn([TAB, BOARD, ...LAMP, lamp('one', [], { name: 'left' }), reader]), [
      'Mine > left > "Pin: 13": D13 is also used by Mine > "Pin: 13"',
      'Mine > "Pin: 13": D13 is also used by Mine > left > "Pin: 13"',
    ]);
  });

  it('carry wires in and out of a subflow', () => {
    const pass = {
      id: 'p',
      type: 'subflow',
      in: [{ wires: [{ id: 'j' }] }],
      out: [{ wires: [{ id: 'j', port: 0 }] }],
    };
    const nodes = [
      { id: 'j', type: 'junction', z: 'p', wires: [[]] },
      node('split', 'bit split', { outputs: 2 }, ['through'], []),
      node('through', 'subflow:p', {}, ['one']),
    ];
    assert.equal(partsOf([TAB, BOARD, ...LAMP, pass, ...nodes, lamp('one')], 'bench')[0].worth, 2);
  });

  it('refuse a subflow that holds itself, or that multiplies past the limit', () => {
    const inner = (id, z, of) => ({ id, z, type: `subflow:${of}` });
    assert.match(
      problemsIn([TAB, BOARD, ...LAMP, inner('again', 'sf', 'sf'), lamp('one')]).join(),
      /contains itself/,
    );
    const levels = Array.from({ length: 40 }, (_, level) => [
      { id: `s${level}`, type: 'subflow' },
      ...['a', 'b'].map((side) => inner(`${side}${level}`, `s${level}`, `s${level + 1}`)),
    ]);
    const { nodes } = flowOf([TAB, ...levels.flat(), inner('top', 't', 's0')]);
    assert.ok(nodes.length > 1000 && nodes.length <= MAX_NODES_IN_SUBFLOWS + 1);
  });
});

describe("a node's stored settings", () => {
  const definition = define({
    type: 'wait',
    kind: 'game',
    fields: { ms: field.number('Wait', 5, { min: 0, max: 1e6 }) },
    upgrades: [{ drops: ['seconds'], up: (stored) => ({ ...stored, ms: stored.seconds * 1000 }) }],
  });

  it('are upgraded once, from the version that they name', () => {
    assert.deepEqual(readSettings(definition, { seconds: 2 }), { ms: 2000 });
    assert.deepEqual(readSettings(definition, { settingsVersion: 2, ms: 7 }), { ms: 7 });
    const flow = new Flow([{ id: 'w', type: 'wait', seconds: 3 }], new Map([['wait', definition]]));
    assert.deepEqual(flow.settingsOf(flow.find('w')), { ms: 3000 });
  });

  it('are refused when a newer release saved them', () => {
    assert.throws(() => readSettings(definition, { settingsVersion: 3 }), /newer release/);
  });
});
