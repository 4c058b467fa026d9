import assert from 'node:assert/strict';
import { seededRandom } from '../../dist/engine/seeded-random.js';
import { casesOf, FUZZ_SEED } from '../support/fuzz.js';
import { LONE_GAMES, untilHome, withTraveller } from './alone.js';

const BYTES = 1024;

/** What other sketches leave behind. */
const LEFTOVERS = [
  (random) => Array.from({ length: BYTES }, () => random(0, 255)),
  (random) => Array(BYTES).fill(random(0, 1) * random(0, 255)),
  (random) => Array.from({ length: BYTES }, () => (random(0, 3) ? 0xff : random(0, 255))),
  (random) => Array.from({ length: BYTES }, () => random(32, 126)),
  (random, step = random(1, 255)) => Array.from({ length: BYTES }, (_, address) => (address * step) % 256),
];

describe('a shipped sketch on a fuzzed EEPROM', () => {
  for (const [name, { ready, play }] of Object.entries(LONE_GAMES))
    it(`starts ${name}, offers no game that was not played, and keeps the next`, () =>
      withTraveller(name, async (arcade, board) => {
        const random = seededRandom(FUZZ_SEED);
        const count = async () => (await arcade.scorekeeper.store.ask('gameCounts'))[0]?.count ?? 0;
        let played = 0;
        board.isHome = true;
        for (let each = 1; each <= casesOf(5); each++) {
          board.cutPower();
          board.uno.eeprom.bytes.set(LEFTOVERS[each % LEFTOVERS.length](random));
          await arcade.shows(ready, 1000);
          await untilHome(arcade, name);
          if (each % 21 === 5) {
            await play(arcade, random);
            await untilHome(arcade, name);
            played++;
          }
          assert.deepEqual([await count(), board.complaints], [played, []], `case ${each}`);
          board.lines.length = 0;
        }
      })).timeout(casesOf(60_000));
});
