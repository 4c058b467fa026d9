import assert from 'node:assert/strict';
import { dayOf } from '../../dist/scores/results.js';
import { Arcade, context } from '../support/arcade.js';
import { compiled } from '../support/compiled.js';
import { AVR_TOOLS } from '../support/library-sketch.js';
import { LoneBoard } from '../support/lone-board.js';
import { describeOnBoth, itHosted } from '../support/targets.js';
import { BUTTONS, courseWiring, TestBoard } from '../support/test-board.js';
import { describeWith } from '../support/tools.js';
import { twoPlayers } from '../support/two-players.js';

const [BEGIN, END, NAME_ONE, NAME_TWO] = BUTTONS;

class Duel extends Arcade {
  async tapAll(...pins) {
    for (const pin of pins) {
      this.board.flip(pin, 5, 100);
      await this.run(350);
    }
  }

  /** As in "5 BOB", the best first. */
  async leaders() {
    await this.run(300);
    if (this.alone) {
      const listed = this.alone.lines.flatMap((line) => /^level 1 #(\d+): (.*)$/.exec(line) ?? []);
      const places = [];
      for (let index = 0; index < listed.length; index += 3)
        places[listed[index + 1] - 1] = listed[index + 2];
      return places;
    }
    const { scorekeeper } = this;
    const rules = scorekeeper.currentRules('game');
    const [board] = await scorekeeper.store.ask('leaderboards', 'game', dayOf(Date.now()), rules);
    return board?.allTime.map(({ score, name }) => `${score} ${name ?? '-'}`) ?? [];
  }
}

async function played(options, ...pins) {
  const duel = await Duel.start({ flows: twoPlayers(options) });
  await duel.run(300);
  await duel.tapAll(...pins);
  return duel;
}

describeOnBoth('a game for two', () => {
  after(() => Arcade.stopCurrent());

  it('ranks and names each player, also one whom the other has pushed down', async () => {
    const duel = await played({}, BEGIN, END);
    assert.equal(duel.board.text, 'ranked 2 false true');
    await duel.tapAll(NAME_ONE);
    assert.equal(duel.board.text, 'one is ANN');
    await duel.tapAll(NAME_TWO);
    assert.equal(duel.board.text, 'two is BOB');
    assert.deepEqual([await duel.leaders(), duel.complaints], [['5 BOB', '3 ANN'], []]);
  });

  for (const [title, options, text, leaders] of [
    [
      'the player whom msg.lost does not name',
      { ending: { 'msg.lost': 2 } },
      'ranked 1 true false',
      ['3 ANN'],
    ],
    ['only the winner', { save: { winnerOnly: true } }, 'ranked 2 false true', ['5 BOB']],
    ['the lower score', { save: { winnerOnly: true, better: 'lower' } }, 'ranked 1 true false', ['3 ANN']],
    ['no winner of a tie', { scores: [4, 4], save: { winnerOnly: true } }, 'other 0', []],
    ['nobody after a lost game', { ending: { 'msg.lost': true } }, 'other 0', []],
  ])
    it(`ranks ${title}, and saves both`, async () => {
      const duel = await played(options, BEGIN, END);
      assert.equal(duel.board.text, text);
      await duel.tapAll(NAME_ONE, NAME_TWO);
      assert.deepEqual(await duel.leaders(), leaders);
      assert.deepEqual(
        (await duel.savedGames()).map(({ score }) => score),
        options.scores ?? [3, 5],
      );
    });

  it('names the winner by a variable', async () => {
    const winner = { name1: { player: 'flow.result.winner' }, name2: { player: 1 } };
    const duel = await played(winner, BEGIN, END, NAME_ONE);
    assert.deepEqual([duel.board.text, await duel.leaders()], ['one is ANN', ['5 ANN', '3 -']]);
  });

  itHosted('keeps both scores when a deploy cuts it short', async () => {
    const duel = await played({}, BEGIN);
    await duel.deploy(duel.flows);
    assert.deepEqual(await duel.leaders(), ['5 -', '3 -']);
    assert.deepEqual(
      (await duel.savedGames()).map(({ unfinished }) => unfinished),
      [true, true],
    );
  });

  itHosted('hears the name that a page gives to player 2', async () => {
    const duel = await played({}, BEGIN, END);
    await duel.scorekeeper.name(2, 'Zoe');
    await duel.shows('two is Zoe', 500);
  });
});

describeWith(AVR_TOOLS, 'a game for two on a board alone', () => {
  after(() => Arcade.stopCurrent());

  async function watched(eeprom) {
    const board = new TestBoard(courseWiring(), (await compiled(twoPlayers(), 'gmb', 1)).program);
    if (eeprom) board.uno.eeprom.bytes.set(eeprom);
    const duel = await Duel.start({ flows: twoPlayers(), board });
    await duel.until(() => context().boards.find('gmb').snapshot.isAlone);
    await duel.run(300);
    return duel;
  }

  it('is saved with both names and one date while it is watched', async () => {
    const duel = await watched();
    await duel.tapAll(BEGIN, END, NAME_TWO);
    await duel.until(() => duel.scorekeeper.standingsOf('rules').length === 2, 3000);
    await duel.tapAll(NAME_ONE);
    assert.deepEqual(await duel.leaders(), ['5 BOB', '3 ANN']);
    const [one, two] = await duel.savedGames();
    assert.ok(one.at !== null && one.at === two.at);
    assert.deepEqual(
      duel.scorekeeper.standingsOf('rules').map(({ player, place }) => [player, place]),
      [
        [1, 2],
        [2, 1],
      ],
    );
  });

  it('brings both results home later', async () => {
    const away = new LoneBoard(courseWiring(), (await compiled(twoPlayers(), 'gmb', 1)).program);
    away.run(300);
    for (const pin of [BEGIN, END, NAME_ONE, NAME_TWO]) {
      away.flip(pin, 10, 100);
      away.run(400);
    }
    const duel = await watched(away.uno.eeprom.bytes);
    await duel.run(1500);
    assert.deepEqual(await duel.leaders(), ['5 BOB', '3 ANN']);
  });
});
