import assert from 'node:assert/strict';
import { allShippedFlows, edited } from '../support/arcade.js';
import { alwaysAsking, Gmb } from '../support/gmb.js';
import { RECIPES, withRecipe } from '../support/recipes.js';
import { released } from '../support/released.js';
import { rulesIn, shippedRules } from '../support/scores.js';

const keyAfter = (changes, game = 'gmb') => rulesIn(edited(changes, allShippedFlows()), game).key;
const changed = (changes, game) => keyAfter(changes, game) !== shippedRules(game).key;
const step = (p, pt, to, tot) => ({ t: 'set', p, pt, to, tot });

describe('the rules of a game', () => {
  it('of the shipped games are as released, or an upgrade would start new leaderboards', () => {
    assert.deepEqual(
      ['gmb', 'mastermind', 'minesweeper'].map((game) => shippedRules(game).key),
      ['4c262815e33d7781', '81724ae3ca06f139', '68f7b4e6af65cb64'],
    );
  });

  it('change with just those recipes that change how a score comes about', () => {
    assert.deepEqual(
      Object.keys(RECIPES).filter((name) => rulesIn(withRecipe(name)).key !== shippedRules().key),
      ['pace', 'toggle', 'wrong-bit', 'lives', 'bonus', 'practice', 'five-bits'],
    );
  });

  for (const [title, changes, game] of [
    ['T1', { 'gmb-round-timer': { firstSeconds: 7 } }],
    ['one F', { 'gmb-inputs-difficulty': { factor4: 0.3 } }],
    ['the points', { 'gmb-good-score': { points: '2' } }],
    ['which is better', { 'gmb-over-save': { better: 'lower' } }],
    ['a round that takes one button only', { 'gmb-round-press': { button: '4' } }],
    ['a wait of a random length', { 'gmb-good-wait': { upTo: '4' } }],
    ['the tries', { 'mastermind-guess-score': { tries: 12 } }, 'mastermind'],
    ["the field's size", { 'minesweeper-chalkboard': { rows: 6 } }, 'minesweeper'],
    ['the mines', { 'minesweeper-chalkboard': { mineCount: 3 } }, 'minesweeper'],
    [
      'a function that adds to the score',
      { 'gmb-leds-zero': { type: 'function', func: "flow.set('score', 9)" } },
    ],
  ]) {
    it(`change with ${title}`, () => assert.ok(changed(changes, game)));
  }

  it('change with the number of lives, and with a time limit made of a phase timer', () => {
    const lives = withRecipe('lives');
    assert.notEqual(rulesIn(edited({ fill: { points: '5' } }, lives)).key, rulesIn(lives).key);
    const blank = released('examples')['Blank game'];
    assert.notEqual(
      rulesIn(edited({ 'mygame-play-wait': { seconds: 9 } }, blank), 'mygame').key,
      rulesIn(blank, 'mygame').key,
    );
  });

  for (const [title, changes, game] of [
    [
      'the way a number is typed',
      { 'gmb-round-timer': { firstSeconds: ' 8,0 ' }, 'gmb-good-score': { points: 1 } },
    ],
    [
      'the waits before and after a game',
      { 'gmb-welcome-wait': { seconds: 60 }, 'gmb-over-wait': { seconds: 3 } },
    ],
    ['the start button', { 'gmb-welcome-press': { button: '4' } }],
    ['the entry of names', { 'gmb-name-initials': { length: 5 } }],
    ['another game', { 'mastermind-guess-score': { tries: 12 } }],
    [
      'a template that makes a text',
      { 'mastermind-guess-heading': { template: '{{guess}}: {{exact}}' } },
      'mastermind',
    ],
    [
      'a text in a change node',
      {
        'mastermind-you-clear': {
          rules: [
            step('turns', 'flow', '[]', 'json'),
            step('try', 'flow', '1', 'num'),
            step('heading', 'flow', 'Trova', 'str'),
            step('guesser', 'flow', 'you', 'str'),
          ],
        },
      },
      'mastermind',
    ],
    ["the computer's strategy", { 'mastermind-think-solver': { strategy: 'knuth' } }, 'mastermind'],
    ['the time to sleep', { 'minesweeper-play-wait': { seconds: 30 } }, 'minesweeper'],
  ]) {
    it(`stay with ${title}`, () => assert.ok(!changed(changes, game)));
  }

  it('stay when every node is moved, renamed, reordered and given a new id, and a phase is renamed', () => {
    const copy = JSON.parse(
      JSON.stringify(allShippedFlows()).replaceAll('"gmb-', '"copy-').replaceAll('"good"', '"well done"'),
    );
    const flows = copy.reverse().map((node) => ({ ...node, x: 1, y: 2, name: 'other' }));
    assert.equal(rulesIn(flows).key, shippedRules().key);
  });

  it('are stored with each game, and rank it', async () => {
    const quick = { 'gmb-round-timer': { firstSeconds: 1 }, 'gmb-over-wait': { seconds: 0.1 } };
    const gmb = await Gmb.atWelcome({ flows: alwaysAsking(5, quick) });
    const placeAfter = async (changes, wins) => {
      await gmb.deploy(edited(changes, gmb.flows), 'nodes');
      await gmb.shows(/^Welcome/);
      await gmb.startGame();
      await gmb.win(wins);
      await gmb.shows(/^Game Over/);
      return gmb.standing('gmb-game').place;
    };
    assert.equal(await placeAfter({ 'gmb-go-lcd': { text: 'Via!' } }, 2), 1);
    assert.equal(await placeAfter({ 'gmb-leds-ls': { pin: '9', seconds: 1 } }, 1), 2);
    assert.equal(await placeAfter({ 'gmb-round-timer': { firstSeconds: 2 } }, 1), 1);
    assert.deepEqual(
      (await gmb.savedGames()).map(({ rules }) => rules),
      [1, 1, 2],
    );
  });
});
