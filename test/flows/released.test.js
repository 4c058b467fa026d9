// The flows and examples of release 0.1.0, as users have them. Its "The three games" was a copy of its flows.

import assert from 'node:assert/strict';
import { playExample } from '../support/example-plays.js';
import { problemsIn } from '../support/flow.js';
import { Gmb } from '../support/gmb.js';
import { answerFor, Mastermind, MENU, Minesweeper } from '../support/puzzles.js';
import { released } from '../support/released.js';

const [FLOWS, EXAMPLES] = ['flows', 'examples'].map(released);
const flowsOf = (game) => FLOWS.filter(({ id }) => id.startsWith(`${game}-`) || id.startsWith('arcade-'));
const besideDashboard = (nodes) => [
  ...nodes,
  ...FLOWS.filter(({ id, z }) => id.startsWith('arcade-') && !z && !nodes.some((own) => own.id === id)),
];

async function assertSaved(arcade, key, values) {
  const saved = (await arcade.savedGames()).map((game) => game[key]);
  assert.deepEqual([saved, arcade.complaints], [values, []]);
}

describe('the flows of release 0.1.0', () => {
  it('pass every check', () => {
    for (const flows of [FLOWS, ...Object.values(EXAMPLES)]) assert.deepEqual(problemsIn(flows), []);
  });

  it('play Give Me the Binary: a game with rounds won, and one lost at once', async () => {
    const gmb = await Gmb.atWelcome({ flows: flowsOf('gmb') });
    for (const rounds of [3, 0]) {
      await gmb.startGame();
      await gmb.win(rounds);
      gmb.answer(gmb.number ^ 15);
      await gmb.shows(new RegExp(`^Game Over\nFinal Score ${rounds}$`, 'm'));
      await gmb.shows(/^Welcome/);
    }
    await assertSaved(gmb, 'score', [3, 0]);
  });

  it('play Mastermind: won, lost, and solved by the computer', async () => {
    const game = await Mastermind.atMenu({}, { flows: flowsOf('mastermind') });
    const secret = () =>
      String(game.node('mastermind-you-pick').context().flow.get('secret')).padStart(4, '0');
    await game.type('A');
    assert.equal(await game.type(`${secret()}#`), `Right! ${secret()}\nTries: 1`);
    assert.equal(await game.type('D'), MENU);
    await game.type('A');
    const wrong = secret() === '0000' ? '1111' : '0000';
    assert.equal(await game.type(`${wrong}#`.repeat(10)), `Out of tries\nIt was ${secret()}`);
    await game.type('DB');
    const { length } = await game.answerAll((guess) => answerFor('9651', guess));
    await game.shows(`Got it: 9651\nTries: ${length}`);
    await assertSaved(game, 'score', [1, 10, length]);
  });

  it('play Minesweeper: cleared, and lost on a mine', async () => {
    const game = await Minesweeper.atStart({ flows: flowsOf('minesweeper') });
    await game.probe(12);
    await game.reason();
    await game.shows(/^Cleared/);
    await game.run(5100);
    await game.probe(12);
    assert.match(await game.blunder(), /^BOOM/);
    await assertSaved(game, 'unfinished', [false, false]);
  });

  for (const [name, nodes] of Object.entries(EXAMPLES))
    it(`play the example "${name}"`, () =>
      playExample(name === 'Blank game' ? 'Blank game of 0.1.0' : name, besideDashboard(nodes)));
});
