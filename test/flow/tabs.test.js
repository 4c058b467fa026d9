import assert from 'node:assert/strict';
import { compileSketch } from '../../dist/compiler/sketch.js';
import { flowOf } from '../../dist/engine/catalogue.js';
import { copyGame } from '../../dist/flow/tabs/copy.js';
import { keptApart } from '../../dist/flow/tabs/imports.js';
import { parseGameName } from '../../dist/flow/tabs/names.js';
import { onDashboard } from '../../dist/flow/tabs/pages.js';
import { tabsOf } from '../../dist/flow/tabs/tabs.js';
import { largestFlows } from '../bench/flows.js';
import { allShippedFlows, edited, example } from '../support/arcade.js';
import { playExample } from '../support/example-plays.js';
import { partsOf, problemsIn } from '../support/flow.js';
import { released } from '../support/released.js';
import { rulesIn } from '../support/scores.js';

let count = 0;
const newId = () => `new${count++}`;
const tabs = (flows) => tabsOf(flowOf(flows));
const copy = (flows, tabId, name, options) =>
  copyGame(tabs(flows), tabId, { name, beside: tabs(flows), newId, ...options });
const valuesOf = (nodes, type, field) =>
  nodes.filter((node) => node.type === type).map((node) => node[field]);
const leftBehind = (flows, ...ids) =>
  tabs(flows)
    .leftBehindBy(ids)
    .map(({ id }) => id);

const SHIPPED = allShippedFlows();
const fileOf = (name) => example(name).filter(({ id }) => !id.startsWith('arcade-'));
const BLANK = [...SHIPPED, ...fileOf('Blank game')];
const LAMP = [
  { id: 'lamp', type: 'subflow', name: 'lamp', in: [], out: [] },
  {
    id: 'led',
    type: 'arduino out',
    z: 'lamp',
    x: 0,
    y: 0,
    pin: '7',
    state: 'OUTPUT',
    arduino: 'mygame-board',
  },
  { id: 'use', type: 'subflow:lamp', z: 'mygame-tab', x: 0, y: 0, wires: [] },
];

describe('a copy of a game', () => {
  for (const [source, flows] of [
    ['shipped', SHIPPED],
    ['released', released('flows')],
  ])
    for (const game of ['gmb', 'mastermind', 'minesweeper'])
      it(`has the parts and rules of the ${source} ${game}, and shares nothing with it`, () => {
        const nodes = copy(flows, `${game}-tab`, 'Twin');
        const both = [...flows, ...nodes];
        assert.deepEqual(problemsIn(both), []);
        assert.deepEqual(partsOf(both, 'twin'), partsOf(flows, game));
        const [gameId] = valuesOf(nodes, 'game', 'id');
        const asShipped = JSON.parse(JSON.stringify(both).replaceAll(`"${gameId}"`, '"twin-game"'));
        assert.equal(rulesIn(asShipped, 'twin').key, rulesIn(flows, game).key);
        assert.doesNotMatch(JSON.stringify(nodes), new RegExp(`"${game}[-"\\\\]`));
        const paths = valuesOf(both, 'ui-page', 'path');
        assert.ok(paths.includes('/twin') && new Set(paths).size === paths.length);
      });

  it('plays', async () => {
    const nodes = copy(fileOf('Blank game'), 'mygame-tab', 'My game');
    await playExample('Blank game', onDashboard(nodes, [], SHIPPED));
  });

  it('keeps the key as a station, and leaves the score screen to the first', () => {
    const nodes = copy(SHIPPED, 'gmb-tab', 'Table 2', { isStation: true });
    assert.deepEqual(problemsIn([...SHIPPED, ...nodes]), []);
    assert.deepEqual(
      [valuesOf(nodes, 'game', 'key'), valuesOf(nodes, 'ui-page', 'path')],
      [['gmb'], ['/table-2']],
    );
    assert.match(
      valuesOf(nodes, 'ui-template', 'format').join(),
      /board name="table-2".*leaders game="gmb"/s,
    );
    assert.doesNotMatch(JSON.stringify(nodes), /"gmb-/);
  });

  for (const [name, word] of [
    ['Perché no?', 'perche-no'],
    [`Tom's "Größe"`, 'toms-grosse'],
    ['<b>A & $& B</b>', 'b-a-b-b'],
    ['反応', 'game'],
    ['GMB', 'gmb-2'],
    ['Records!', 'records-2'],
    ['COM3', 'com3-2'],
    ['1 2 3', '1-2-3'],
    ['w'.repeat(40), 'w'.repeat(26)],
  ])
    it(`named ${name} is "${word}", and compiles`, () => {
      const nodes = copy(BLANK, 'mygame-tab', parseGameName(tabs(BLANK), `  ${name} `));
      assert.deepEqual(
        ['arduino-board device', 'game key', 'ui-page path', 'tab label', 'lcd text'].flatMap((at) =>
          valuesOf(nodes, ...at.split(' ')),
        ),
        [word, word, `/${word}`, name, `${name}\nPress B1`],
      );
      assert.deepEqual(problemsIn([...BLANK, ...nodes]), []);
      assert.ok(compileSketch(flowOf(nodes), word));
    });

  it('is refused a name that is blank, taken, too long or a variable', () => {
    for (const [name, problem] of [
      ['  ', /Type a name/],
      [' my   GAME', /a tab "My game" already/],
      ['w'.repeat(41), /40 characters at most/],
      ['{{flow.score}}', /cannot hold/],
      ['$(HOME)', /cannot hold/],
    ])
      assert.throws(() => parseGameName(tabs(BLANK), name), problem);
  });

  it('is refused past the limit of boards', () => {
    assert.throws(() => copy(largestFlows(), 'gmb-tab', 'One more'), /16 boards at most/);
  });

  it('gets an emulated board where the first has a serial port', () => {
    const nodes = copy(edited({ 'mygame-board': { device: '/dev/ttyACM0' } }, BLANK), 'mygame-tab', 'Twin');
    assert.deepEqual(valuesOf(nodes, 'arduino-board', 'device'), ['twin']);
    assert.match(valuesOf(nodes, 'ui-template', 'format')[0], /name="twin"/);
  });

  it("has its own copy of a subflow that drives the board's pins", () => {
    const flows = [...BLANK, ...LAMP];
    const both = [...flows, ...copy(flows, 'mygame-tab', 'Twin')];
    assert.deepEqual([problemsIn(both), partsOf(both, 'twin')], [[], partsOf(flows, 'mygame')]);
  });
});

describe("a game's deleted tab", () => {
  it('leaves its board, game, LCD and chalkboard behind, also if it was disabled', () => {
    const flows = edited({ 'minesweeper-tab': { disabled: true } }, SHIPPED);
    assert.deepEqual(
      leftBehind(flows, 'minesweeper-tab'),
      ['board', 'game', 'screen', 'chalkboard'].map((part) => `minesweeper-${part}`),
    );
  });

  it('leaves an unused LCD, a subflow for its board, and pages that are on no tab', () => {
    const flows = [...edited({ 'mygame-page': { z: undefined } }, BLANK), ...LAMP];
    assert.deepEqual(
      leftBehind(
        flows.filter(({ id }) => id !== 'mygame-welcome-lcd'),
        'mygame-tab',
      ).sort(),
      ['lamp', 'mygame-board', 'mygame-game', 'mygame-page', 'mygame-screen'],
    );
  });

  it('leaves nothing that another tab or a subflow uses', () => {
    const watcher = { id: 'watcher', type: 'on phase', z: 'arcade-tab', x: 0, y: 0, game: 'mygame-game' };
    assert.deepEqual(leftBehind([...BLANK, watcher], 'mygame-tab'), ['mygame-screen']);
    assert.ok(!leftBehind([...BLANK, ...LAMP.slice(0, 2)], 'mygame-tab').includes('mygame-board'));
  });

  it("is not a tab of stock nodes on somebody's own board", () => {
    const flows = [
      { id: 'own', type: 'tab' },
      { id: 'uno', type: 'arduino-board', device: '/dev/ttyACM0' },
      { ...LAMP[1], z: 'own', arduino: 'uno' },
    ];
    assert.deepEqual(leftBehind(flows, 'own'), []);
  });
});

describe('an import', () => {
  const imported = (flows, nodes) => [...flows, ...keptApart(nodes, flows, flowOf, newId).nodes];

  for (const name of ['Blank game', 'Echo', 'Board nodes/lcd'])
    it(`of "${name}" stays as it is the first time, and is a copy after that`, () => {
      const nodes = fileOf(name);
      assert.deepEqual(imported(SHIPPED, nodes), [...SHIPPED, ...nodes]);
      const flows = [1, 2, 3].reduce((all) => imported(all, nodes), SHIPPED);
      const [{ label }] = nodes;
      assert.deepEqual(valuesOf(flows, 'tab', 'label').slice(-3), [label, `${label} 2`, `${label} 3`]);
      assert.equal(new Set(flows.map(({ id }) => id)).size, SHIPPED.length + 3 * nodes.length);
      assert.deepEqual(problemsIn(flows), []);
    });

  it('of a second station stays a station', () => {
    const station = copy(SHIPPED, 'gmb-tab', 'Table 2', { isStation: true });
    assert.deepEqual(imported(SHIPPED, station), [...SHIPPED, ...station]);
  });
});
