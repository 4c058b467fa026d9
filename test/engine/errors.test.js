import assert from 'node:assert/strict';
import RED from 'node-red';
import { MAX_BOARDS } from '../../dist/flow/boards.js';
import { Arcade, context, edited, shippedFlows } from '../support/arcade.js';
import { partsOf } from '../support/flow.js';
import { alwaysAsking, Gmb } from '../support/gmb.js';
import { ledNode, smallFlow } from '../support/small-flow.js';
import { TestBoard } from '../support/test-board.js';

const pageOf = (name = 'gmb') => context().boards.find(name)?.snapshot;
const otherTab = (label) => [
  { id: 'other', type: 'tab', label },
  { id: 'note', type: 'comment', z: 'other', x: 0, y: 0, name: label },
];
const place = { x: 0, y: 0, wires: [] };

describe('an error', () => {
  it('names its tab, group and node on the page, and turns that node red until it is mended', async () => {
    const broken = edited({ 'gmb-welcome-lcd': { text: 'Hello {{flow.numbr}}', name: '' } });
    const arcade = await Arcade.start({ flows: broken });
    await arcade.run(200);
    const check = () => {
      assert.match(
        pageOf().flowError,
        /^The flow has an error in Give Me the Binary > Welcome[^>]* > "Hello …": flow.numbr must be/,
      );
      assert.equal(arcade.statuses.get('gmb-welcome-lcd').fill, 'red');
    };
    check();

    for (const type of ['flows', 'nodes', 'full']) {
      await arcade.deploy([...broken, ...otherTab(type)], type);
      check();
    }
    await arcade.deploy(shippedFlows(), 'nodes');
    await arcade.run(200);
    assert.deepEqual([pageOf().flowError, arcade.statuses.get('gmb-welcome-lcd').fill], [undefined, 'green']);
  });

  it('in a stock node stays through a deploy of another tab, and goes with a change of its own', async () => {
    const flows = (func) =>
      smallFlow({ code: { type: 'function', func, outputs: 1 } }).filter(({ id }) => id !== 'catch');
    const arcade = await Arcade.start({ flows: flows('throw new Error("oops")') });
    arcade.node('code').receive({});
    await arcade.run(100);
    await arcade.deploy([...arcade.flows, ...otherTab('new')]);
    assert.match(pageOf().flowError, /test > "code": .*oops/);
    assert.equal(arcade.statuses.get('code').fill, 'red');
    await arcade.deploy(flows('return msg'), 'nodes');
    assert.equal(pageOf().flowError, undefined);
  });

  it('over a pin is mended by moving the other node, though only that one is deployed', async () => {
    const lamp = (pin) => ({ ...ledNode('lamp', 'gmb-board'), z: 'gmb-tab', name: 'lamp', pin });
    const withLamp = (pin) => [...alwaysAsking(8).slice(0, 1), lamp(pin), ...alwaysAsking(8).slice(1)];
    const game = await Gmb.start({ flows: withLamp('2') });
    await game.run(200);
    assert.match(pageOf().flowError, /"B1": D2 is also used by Give Me the Binary > "lamp"$/);
    await game.deploy(withLamp('7'), 'nodes');
    await game.run(200);
    assert.deepEqual([pageOf().flowError, game.statuses.get('gmb-inputs-b1').fill], [undefined, 'green']);
    const presses = game.tapPresses();
    game.board.flip(2, 10, 60);
    await game.run(100);
    assert.equal(presses.length, 1);
  });

  it('tells of two buttons on one pin', async () => {
    const arcade = await Arcade.start({ flows: edited({ 'gmb-inputs-b1': { pin: '3' } }) });
    assert.match(pageOf().flowError, /D3 is button 1 here, and button 2 at/);
    assert.deepEqual(
      ['b1', 'b2'].map((id) => arcade.statuses.get(`gmb-inputs-${id}`).fill),
      ['red', 'red'],
    );
  });
});

describe('a node type that is not installed', () => {
  const stranger = (z) => ({ id: 'stranger', type: 'no-such-node', z, ...place });

  it('stops no game from another tab, enabled or not', async () => {
    for (const disabled of [false, true]) {
      const [tab] = otherTab('Other');
      const arcade = await Arcade.start({
        flows: [...shippedFlows(), { ...tab, disabled }, stranger('other')],
      });
      await arcade.run(300);
      assert.match(arcade.board.text, /Welcome/);
      assert.equal(pageOf().flowError, undefined);
    }
  });

  it("stops its own tab, is named on that game's page, and is kept in the flows", async () => {
    const flows = [...shippedFlows(), stranger('gmb-tab')];
    const arcade = await Arcade.start({ flows });
    await arcade.run(300);
    assert.doesNotMatch(arcade.board.text, /Welcome/);
    assert.match(pageOf().flowError, /the node type "no-such-node" is not installed/);
    assert.deepEqual((await RED.runtime.flows.getFlows({})).flows, JSON.parse(JSON.stringify(flows)));
    await arcade.deploy(shippedFlows(), 'nodes');
    await arcade.run(300);
    assert.match(arcade.board.text, /Welcome/);
    assert.equal(pageOf().flowError, undefined);
  });
});

describe('variables and subflows', () => {
  it('name the board and the pin of a node, as if typed in', async () => {
    const flows = [
      { id: 'tab', type: 'tab', label: 'test', env: [{ name: 'LAMP', type: 'num', value: '7' }] },
      { id: 'global', type: 'global-config', env: [{ name: 'PORT', type: 'str', value: 'gmb' }] },
      { id: 'board', type: 'arduino-board', device: '${PORT}' },
      {
        id: 'sf',
        type: 'subflow',
        name: 'lamp',
        in: [{ wires: [{ id: 'led' }] }],
        out: [],
        env: [{ name: 'PIN', type: 'str', value: '13' }],
      },
      { ...ledNode('led', 'board'), z: 'sf', pin: '${PIN}' },
      {
        id: 'lamp',
        type: 'subflow:sf',
        z: 'tab',
        env: [{ name: 'PIN', type: 'env', value: 'LAMP' }],
        ...place,
      },
    ];
    const arcade = await Arcade.start({ flows, board: new TestBoard(partsOf(flows, 'gmb')) });
    await arcade.run(150);
    arcade.node('lamp').receive({ payload: 1 });
    await arcade.run(50);
    assert.deepEqual(
      [arcade.board.brightness(7), pageOf().parts.map(({ pin }) => pin), arcade.complaints],
      [1, [7], []],
    );
  });

  it('that are not set are named', async () => {
    const arcade = await Arcade.start({
      flows: [{ id: 'board', type: 'arduino-board', device: '${NO_SUCH_PORT}' }],
    });
    assert.match(arcade.complaints.join(), /the variable NO_SUCH_PORT is not set/);
  });
});

describe('the limit on boards', () => {
  it('counts those after a deploy, not those that it removes', async () => {
    const names = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
    const nodes = (...args) =>
      names(...args).map((device) => ({ id: `id-${device}`, type: 'arduino-board', device }));
    const all = [...names('a', MAX_BOARDS), ...names('b', MAX_BOARDS + 1)];
    const boards = Object.fromEntries(all.map((name) => [name, new TestBoard([])]));
    const arcade = await Arcade.start({ flows: nodes('a', MAX_BOARDS), boards });
    await arcade.deploy(nodes('b', MAX_BOARDS));
    assert.deepEqual(arcade.complaints, []);
    await arcade.deploy(nodes('b', MAX_BOARDS + 1));
    assert.deepEqual(arcade.complaints, [`there can be ${MAX_BOARDS} boards at most`]);
  });
});
