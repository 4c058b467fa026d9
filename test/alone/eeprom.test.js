import assert from 'node:assert/strict';
import fc from 'fast-check';
import { AVR_TOOLS, librarySketch } from '../support/library-sketch.js';
import { describeWith } from '../support/tools.js';
import { Console, LOWER_IS_BETTER, OTHER_GAME } from './console.js';

const BEST_ADDRESS = 560;
const STARTS_ADDRESS = 1011;
const MOST_SCORE = 2 ** 23 - 1;
const tableIn = (lines) => lines.filter((line) => line.startsWith('level ')).sort();
const tableAtPowerUp = (eeprom, jumpers) => tableIn(new Console({ eeprom, jumpers }).greeting);
const eepromOf = (board) => board.uno.eeprom.bytes;
const noise = (seed) =>
  fc.sample(fc.uint8Array({ minLength: 1024, maxLength: 1024 }), { seed, numRuns: 1 })[0];

describeWith(AVR_TOOLS, 'the EEPROM of a game that runs alone', () => {
  before(function () {
    this.timeout(120_000);
    librarySketch('console');
  });

  for (const [better, jumpers, sign] of [
    ['higher', [], 1],
    ['lower', [LOWER_IS_BETTER], -1],
  ])
    it(`keeps the ten best of each level, the earlier of equals first, where ${better} is better`, () => {
      const game = fc.record({
        level: fc.integer({ min: 0, max: 3 }),
        score: fc.oneof(fc.nat(6), fc.integer({ min: -MOST_SCORE, max: MOST_SCORE })),
        name: fc.constantFrom('', '', 'Al', 'Grace'),
      });
      const played = [];
      const bestOf = (level) =>
        played
          .filter((each) => each.level === level)
          .sort((a, b) => sign * (b.score - a.score))
          .slice(0, 10);
      const table = () =>
        tableIn(
          [0, 1, 2, 3].flatMap((level) =>
            bestOf(level).map(
              ({ score, name }, at) => `level ${level} #${at + 1}: ${score} ${name.slice(0, 3) || '-'}`,
            ),
          ),
        );

      let board = new Console({ jumpers });
      for (const each of fc.sample(fc.noBias(game), { seed: 17, numRuns: 150 })) {
        played.push(each);
        const place = bestOf(each.level).indexOf(each) + 1;
        assert.equal(board.ask(`s ${each.level} ${each.score}`), `${place} ${Number(place === 1)}`);
        if (each.name) board.do(`n ${each.name}`);
        if (played.length % 15) continue;
        board = new Console({ jumpers, eeprom: eepromOf(board) });
        assert.deepEqual(tableIn(board.greeting), table());
      }
      assert.equal(table().length, 40);
    });

  it('has the old table or the new one after a power cut at any byte, whatever that byte then holds', () => {
    const board = new Console();
    // All slots have been used, so each write goes over an older score.
    for (let score = 1; score <= 64; score++) board.do(`s 1 ${score}`);
    for (const command of ['s 1 60', 'n Ada', 'n Bob']) {
      const before = tableAtPowerUp(eepromOf(board));
      const cuts = [];
      board.uno.eeprom.onWrite = (address) => {
        const bytes = eepromOf(board);
        cuts.push(
          ...[0xff, 0x00, bytes[address] | 0x55, bytes[address]].map((left) => bytes.with(address, left)),
        );
      };
      board.do(command);
      const after = tableAtPowerUp(eepromOf(board));
      assert.notDeepEqual(after, before);
      assert.ok(cuts.length >= 4 * 6);
      const outcomes = new Set(cuts.map((bytes) => tableAtPowerUp(bytes).join()));
      assert.deepEqual(outcomes, new Set([before.join(), after.join()]));
    }
  });

  it('spreads the wear, also over power-ups', () => {
    const board = new Console();
    for (let score = 1; score <= 82; score++) {
      board.plugIn();
      board.advance(2);
      board.do(`s 1 ${score}`);
    }
    const { wear } = board.uno.eeprom;
    // Each of the 41 slots for the best has had two turns, and the second wrote its first byte twice.
    assert.equal(Math.max(...wear.slice(0, STARTS_ADDRESS)), 3);
    assert.equal(Math.max(...wear.slice(STARTS_ADDRESS)), Math.ceil(83 / 13));
  });

  it('leaves the slots of the best alone for a game that has no place', () => {
    const board = new Console();
    board.do('S 1 10');
    const before = eepromOf(board).slice(BEST_ADDRESS);
    assert.deepEqual(
      [board.ask('s 1 1'), board.ask('s 1 99 helped'), board.ask('n Ada')],
      ['0 0', '0 0', '1'],
    );
    assert.deepEqual(eepromOf(board).slice(BEST_ADDRESS), before);
  });

  it('loses none of many scores that are saved at once', () => {
    const board = new Console();
    board.do('S 1 9');
    assert.equal(tableAtPowerUp(eepromOf(board)).length, 9);
  });

  it('refuses a fifth level aloud, and keeps the four', () => {
    const board = new Console();
    for (let level = 1; level <= 4; level++) board.do(`s ${level} 5`);
    assert.deepEqual(board.do('s 7 5'), [
      'error: no place, since four other levels have the lists',
      '= 0 0',
      'score 5, level 7, place 0',
    ]);
    assert.equal(tableAtPowerUp(eepromOf(board)).length, 4);
  });

  it('refuses aloud a score or level that no slot has room for', () => {
    const board = new Console();
    for (const command of [`s 1 ${MOST_SCORE + 1}`, 's 1024 5'])
      assert.deepEqual(board.do(command).slice(0, 2), ['error: the game does not fit the EEPROM', '= 0 0']);
    assert.deepEqual(tableAtPowerUp(eepromOf(board)), []);
  });

  it('starts empty, and works, on what another game or sketch has left', () => {
    const other = new Console({ jumpers: [OTHER_GAME] });
    other.do('S 1 10');
    for (const eeprom of [eepromOf(other), new Uint8Array(1024), noise(1), noise(2)]) {
      const board = new Console({ eeprom });
      assert.deepEqual(tableIn(board.greeting), []);
      assert.deepEqual(tableIn(board.do('s 1 3')), ['level 1 #1: 3 -']);
      assert.deepEqual(tableAtPowerUp(eepromOf(board)), ['level 1 #1: 3 -']);
    }
  });

  it('cleans a name, and refuses what the hosted node refuses', () => {
    const board = new Console();
    assert.deepEqual(board.do('n Ada'), ['error: there is no game to name', '= 0']);
    board.do('s 1 3');
    assert.deepEqual(board.do('n   '), ['error: the name is empty', '= 0']);
    assert.deepEqual(board.do('n a\x07'), ['error: a name has no control characters', '= 0']);
    assert.deepEqual(board.do(`n ${'x'.repeat(17)}`), ['error: the name is too long', '= 0']);
    assert.deepEqual(board.do('n   Ada \t Lovelace Jr. '), [
      'name: Ada Lovelace Jr.',
      '= 1',
      'named Ada Lovelace Jr..',
      'level 1 #1: 3 Ada',
    ]);
  });

  it('gives another seed at each power-up, with no noise on any pin', () => {
    for (const eeprom of [undefined, noise(3)]) {
      const board = new Console({ eeprom });
      const seeds = Array.from({ length: 70 }, () => {
        board.plugIn();
        board.advance(10);
        return board.do('p').find((line) => line.startsWith('seed'));
      });
      assert.match(seeds[0], /^seed \d+$/);
      assert.equal(new Set(seeds).size, 70);
    }
  });
});
