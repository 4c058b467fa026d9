import assert from 'node:assert/strict';
import Sqlite from 'libsql';
import { context, shippedFlows } from '../support/arcade.js';
import { alwaysAsking, Gmb, WELCOME } from '../support/gmb.js';
import { TestBoard } from '../support/test-board.js';

const FLOWS = alwaysAsking(5, { 'gmb-round-timer': { firstSeconds: 1 }, 'gmb-over-wait': { seconds: 60 } });

async function playTo(gmb, wins) {
  await gmb.startGame();
  await gmb.win(wins);
  await gmb.shows(/^Game Over/);
}

async function type(gmb, ...buttons) {
  for (const button of buttons) {
    gmb.press(button);
    await gmb.run(80);
  }
}

async function inNameEntry() {
  const gmb = await Gmb.atWelcome({ flows: FLOWS });
  await playTo(gmb, 1);
  await type(gmb, 4, 4);
  return gmb;
}

const namesOf = async (gmb) => (await gmb.savedGames()).map(({ score, name }) => [score, name]);

// These are about the host's database. gmb-scores.test.js has the rules of names, on both targets.
describe('a name from the board (hosted only)', () => {
  it('goes to the game of that board, where two boards share a key', async () => {
    const own = FLOWS.filter(
      ({ id, type }) => !type.startsWith('ui-') && !shippedFlows('arcade').some((node) => node.id === id),
    );
    const copy = JSON.parse(
      JSON.stringify(own).replaceAll('"gmb-', '"right-').replace('"device":"gmb"', '"device":"right"'),
    );
    const boards = { gmb: new TestBoard(), right: new TestBoard() };
    const gmb = await Gmb.atWelcome({ flows: [...FLOWS, ...copy], boards });
    await playTo(gmb, 1);
    gmb.board = boards.right;
    await playTo(gmb, 2);
    assert.deepEqual([gmb.standing('gmb-game').place, gmb.standing('right-game').place], [2, 1]);

    gmb.board = boards.gmb;
    await type(gmb, 4, 4, 4, 4);
    assert.deepEqual([boards.gmb.text, boards.right.text.slice(0, 9)], ['Well done,\nAAA', 'Game Over']);
    assert.deepEqual(await namesOf(gmb), [
      [1, 'AAA'],
      [2, null],
    ]);
  });

  it('ends the entry though the game is removed, and comes back with it; the screen stops celebrating', async () => {
    const gmb = await inNameEntry();
    const praise = () => [
      context().feeds.snapshotOf('live', 'gmb').standings[0].place,
      context().feeds.snapshotOf('live', 'gmb').standings[0].isRecord,
    ];
    assert.deepEqual(praise(), [1, true]);
    const removal = await gmb.scorekeeper.change('removeGame', 'gmb', 1, 0);
    assert.deepEqual(praise(), [undefined, false]);
    await type(gmb, 4, 4);
    await gmb.shows(WELCOME, 3100);
    await gmb.scorekeeper.change('undoRemoval', removal);
    assert.deepEqual([await namesOf(gmb), gmb.complaints], [[[1, 'AAA']], []]);
  });

  it('ends the entry though the bin is emptied', async () => {
    const gmb = await inNameEntry();
    await gmb.scorekeeper.change(
      'emptyBin',
      'gmb',
      await gmb.scorekeeper.change('clearLevel', 'gmb', [], 1, 0),
    );
    await type(gmb, 4, 4);
    await gmb.shows(WELCOME, 3100);
    assert.deepEqual([await namesOf(gmb), gmb.complaints], [[], []]);
  });

  it('ends the entry though the file is locked, and is saved when it is free', async () => {
    const gmb = await inNameEntry();
    const other = new Sqlite(gmb.scorekeeper.store.file);
    other.exec('BEGIN IMMEDIATE');
    await type(gmb, 4, 4);
    await gmb.shows(WELCOME, 3100);
    assert.match(gmb.scorekeeper.problem, /is locked by another program/);
    other.exec('ROLLBACK');
    await gmb.until(() => gmb.scorekeeper.problem === undefined, 10_000);
    assert.deepEqual(await namesOf(gmb), [[1, 'AAA']]);
  });

  it('is not asked for once the game is removed', async () => {
    const gmb = await Gmb.atWelcome({ flows: FLOWS });
    await playTo(gmb, 1);
    await gmb.scorekeeper.change('removeGame', 'gmb', 1, 0);
    await type(gmb, 4);
    assert.match(gmb.board.text, /^Game Over/);
  });
});
