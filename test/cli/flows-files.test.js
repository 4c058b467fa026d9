import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { withTabs } from '../../dist/data/tabs.js';
import { shippedFlows } from '../support/arcade.js';
import { arcade, launch, tempDir } from '../support/launcher.js';
import { watchBoard } from '../support/page-socket.js';

const TAB = { id: 'desk', type: 'tab', label: 'Desk' };
const BOARD = { id: 'board', type: 'arduino-board', device: 'bench' };
const at = (z, node) => ({ z, x: 100, y: 40, wires: [], ...node });
/** It reads 1 while nobody presses it. */
const switchOn = (z, target) =>
  at(z, { id: 'on', type: 'arduino in', pin: '2', state: 'PULLUP', arduino: 'board', wires: [[target]] });
const led = (z, pin) =>
  at(z, { id: 'led', type: 'arduino out', name: 'lamp', pin, state: 'OUTPUT', arduino: 'board' });
const lamp = (z) => [BOARD, switchOn(z, 'led'), led(z, '7')];
const variable = (name, value) => ({ name, value, type: 'str' });

function fileOf(flows) {
  const file = join(tempDir(), 'mine.json');
  writeFileSync(file, JSON.stringify(flows));
  return file;
}

async function running(args, options, check) {
  const started = await launch(args, options);
  try {
    await check(started);
  } finally {
    await started.stop();
  }
}

async function assertLit({ url }, pin) {
  const board = await watchBoard(url, 'bench');
  await board.until(({ view }) => view?.brightness[pin] === 1);
  assert.deepEqual(
    [board.state.parts.map((part) => part.pin).sort(), board.state.flowError],
    [[2, pin], undefined],
  );
}

/** The files of the zip, which has the sketch and the drawings. */
async function exported(flows, options) {
  const dir = tempDir();
  const args = ['export', dir, '--flows', fileOf(flows), '--data', dir];
  const { code, stderr } = await arcade(args, options).exited;
  assert.equal(code, 0, stderr);
  const files = Object.entries(unzipSync(readFileSync(join(dir, 'assignment-01.zip'))));
  return (pattern) => strFromU8(files.find(([path]) => pattern.test(path))[1]);
}

async function configOfSketch(flows, options) {
  const dir = tempDir();
  const args = ['sketch', 'bench', dir, '--flows', fileOf(flows), '--data', dir];
  const { code, stderr } = await arcade(args, options).exited;
  assert.equal(code, 0, stderr);
  return readFileSync(join(dir, 'bench', 'config.h'), 'utf8');
}

describe('a flows file with no tab', () => {
  it('runs from the data folder, and the editor gets a tab', () =>
    running([], { flows: lamp(undefined) }, async (started) => {
      await assertLit(started, 7);
      const flows = await (await fetch(`${started.url}/flows`)).json();
      const tab = flows.find(({ type }) => type === 'tab');
      assert.deepEqual([tab.label, flows.find(({ id }) => id === 'led').z], ['Flow 1', tab.id]);
    }));

  it('runs with --flows when its nodes name a tab that is not there, and is left as it is', async () => {
    const file = fileOf(lamp('gone'));
    await running(['--flows', file], {}, (started) => assertLit(started, 7));
    assert.equal(readFileSync(file, 'utf8'), JSON.stringify(lamp('gone')));
  });

  for (const z of [undefined, 'gone'])
    it(`gives a sketch and a hand-in, with nodes on the tab ${z}`, async () => {
      const [config, file] = await Promise.all([configOfSketch(lamp(z)), exported(lamp(z))]);
      assert.match(config, /LAMP_PIN\W+7\b/);
      assert.match(file(/config\.h$/), /LAMP_PIN\W+7\b/);
    });

  it('gets a tab for each that is missing, and no id or name twice', () => {
    const flows = withTabs([
      { ...TAB, id: 'tab-1', label: 'Flow 1' },
      BOARD,
      ...['one', 'two', '', 'board', 'tab-1'].map((z, index) => at(z, { id: `n${index}`, type: 'debug' })),
    ]);
    const labelOf = ({ z }) => flows.find(({ id, type }) => id === z && type === 'tab')?.label;
    assert.deepEqual(flows.filter(({ type }) => type !== 'tab').map(labelOf), [
      undefined,
      'Flow 2',
      'Flow 3',
      'Flow 4',
      'Flow 4',
      'Flow 1',
    ]);
    assert.deepEqual(withTabs(shippedFlows()), shippedFlows());
  });

  for (const [flows, why] of [
    [[BOARD], /it has no tab with nodes on it/],
    [[{ ...TAB, disabled: true }, ...lamp('desk')], /every tab with nodes on it is disabled/],
  ])
    it(`says why nothing runs: ${why.source}`, () =>
      running([], { flows }, ({ stdout }) => assert.match(stdout, why)));
});

describe('a port and a pin that are variables, in a subflow', () => {
  const env = { ...process.env, DESK_PORT: 'bench' };
  const flowsWith = (...pins) => [
    TAB,
    { ...BOARD, device: '${DESK_PORT}' },
    {
      id: 'sf',
      type: 'subflow',
      name: 'lamp',
      in: [{ wires: [{ id: 'led' }] }],
      env: [variable('PIN', '13')],
    },
    led('sf', '${PIN}'),
    switchOn('desk', 'use0'),
    ...pins.map((pin, index) =>
      at('desk', { id: `use${index}`, type: 'subflow:sf', env: [variable('PIN', pin)] }),
    ),
  ];

  it('reach the link and the emulated parts', () =>
    running([], { flows: flowsWith('7'), env }, (started) => assertLit(started, 7)));

  it('give the drawings and the pins of the sketch that typed ones give', async () => {
    const [file, typed, config] = await Promise.all([
      exported(flowsWith('7'), { env }),
      exported([TAB, ...lamp('desk')]),
      configOfSketch(flowsWith('7'), { env }),
    ]);
    for (const drawing of [/breadboard\.svg$/, /schematic\.svg$/])
      assert.equal(file(drawing), typed(drawing));
    for (const text of [config, file(/config\.h$/)]) assert.match(text, /LAMP_PIN\W+7\b/);
  });

  it('are checked as pins', async () => {
    const dir = tempDir();
    for (const command of [['export'], ['sketch', 'bench']]) {
      const args = [...command, dir, '--flows', fileOf(flowsWith('7', '99')), '--data', dir];
      const { code, stderr } = await arcade(args, { env }).exited;
      assert.match(stderr, /Desk > lamp > "lamp".*an UNO has no pin "99"/);
      assert.equal(code, 1);
    }
  });
});

describe('a node type that is not installed, at the start', () => {
  it("stops only its own tab, and that game's page names it", () => {
    const flows = [TAB, ...lamp('desk'), ...shippedFlows(), at('gmb-tab', { id: 'dial', type: 'old_dial' })];
    return running([], { flows }, async (started) => {
      await assertLit(started, 7);
      const game = await watchBoard(started.url, 'gmb');
      await game.until(({ flowError }) => /the node type "old_dial" is not installed/.test(flowError));
    });
  });
});
