// What only the compiled Minesweeper has to do. Its rules are tested with the hosted game's, by the same tests.

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { compileSketch } from '../../dist/compiler/sketch.js';
import { SRAM_BYTES } from '../../dist/emulator/chip.js';
import { flowOf } from '../../dist/engine/catalogue.js';
import { seedAfter, seededRandom } from '../../dist/engine/seeded-random.js';
import { allDots } from '../../dist/flow/dots.js';
import { drawLayout } from '../../dist/games/minesweeper/rules/layout.js';
import { finish } from '../../dist/steps.js';
import { edited } from '../support/arcade.js';
import { compiled } from '../support/compiled.js';
import { traceOf } from '../support/differential.js';
import { LoneBoard } from '../support/lone-board.js';
import { MINESWEEPERS, watchStack } from '../support/lone-mines.js';
import { Minesweeper } from '../support/puzzles.js';
import { describeAlone } from '../support/targets.js';
import { key, TestBoard } from '../support/test-board.js';

const START = 'Put the magnet\non any dot';
const THINKING = 'Laying mines...';
/** With 14 mines and the first probe on A1, it throws many layouts away. */
const SLOW_SEED = 1;

const start = ({ wiring, ...game }) => Minesweeper.atStart({ ...game, board: new TestBoard(wiring) });
const fieldIn = (flows) => flows.find(({ type }) => type === 'chalkboard');
const hostedMines = (field, first, seed) => finish(drawLayout(field, first, seededRandom(seed)));

/** Probes all the dots that are safe on the host. */
async function clear(game, first, seed) {
  const mines = hostedMines(game.field, first, seed);
  await game.probe(first);
  for (const dot of allDots(game.field)) if (dot !== first && !mines.includes(dot)) await game.probe(dot);
}

async function teach(game, codeOf) {
  await game.touchThrice(0);
  await game.probe(1);
  game.codeOf = codeOf;
  for (const dot of allDots(game.field)) await game.probe(dot);
}

describeAlone('the compiled Minesweeper', function () {
  this.timeout(120_000);

  for (const [size, shipped] of Object.entries(MINESWEEPERS)) {
    it(`has the host's mines at ${size}, and leaves 256 bytes of RAM free in every phase`, async () => {
      const { sizes } = await compiled(shipped.flows, shipped.name, 1);
      const game = await start(shipped);
      game.board.plugIn();
      const deepestStack = watchStack(game.board, sizes);
      await game.shows(START);

      await clear(game, 8, 1);
      assert.match(game.board.text, /^Cleared/);
      await game.run(5200);
      const mines = hostedMines(game.field, 3, seedAfter(1));
      await game.probe(3);
      await game.probe(mines[0]);
      assert.deepEqual(game.page.mines, mines);
      await game.run(5200);
      await teach(game, (dot) => dot);
      await game.shows('All dots learnt');
      await game.until(() => !game.board.uno.lcd.glass.backlight, 130_000);
      assert.match(await game.probe(2), /^C1 Mines near/);

      const used = deepestStack();
      assert.ok(used > 100 && used <= sizes.stack, `${used} of ${sizes.stack} bytes`);
      assert.ok(SRAM_BYTES - sizes.variables - used >= 256, `${sizes.variables} + ${used} bytes`);
      assert.deepEqual(game.complaints, []);
    });

    for (const seed of [1, 2])
      it(`gives the same texts and tones as hosted for random play at ${size}, with seed ${seed}`, async () => {
        const dots = allDots(fieldIn(shipped.flows)).length;
        const touch = fc.record({
          dot: fc.nat(dots - 1),
          times: fc.constantFrom(1, 1, 1, 1, 1, 1, 2, 3, 4),
          slides: fc.constantFrom(false, false, false, true),
        });
        const touches = fc.sample(fc.noBias(touch), { seed, numRuns: 100 });
        const play = async (game) => {
          for (const { dot, times, slides } of touches) {
            // A lesson would take up the rest of the play.
            const count = /^Teach/.test(game.board.text) && dot % 2 ? 3 : times;
            for (let done = 0; done < count; done++) {
              game.board.flip(key(dot), 0, slides ? 120 : 250);
              await game.run(450);
              await game.until(() => game.board.text !== THINKING);
              if (/^(BOOM|Cleared)/.test(game.board.text)) await game.run(5500);
            }
          }
          await game.run(500);
        };
        // Only the chip takes long enough to say that it is thinking.
        const traces = [];
        for (const target of ['hosted', 'alone']) {
          const { lcd, ...rest } = await traceOf(target, { ...shipped, seed }, play);
          traces.push({ ...rest, lcd: lcd.filter((text) => text !== THINKING) });
        }
        assert.deepEqual(traces[1], traces[0]);
        for (const screen of [/Mines near: [1-8]/, /^BOOM/, /^Same dot/, /^Teach/, /^Same as/])
          assert.ok(
            traces[0].lcd.some((text) => screen.test(text)),
            `the play never came to ${screen}`,
          );
        assert.deepEqual(traces[0].complaints, []);
      });
  }

  it('says that it is thinking over a hard field, and takes no probe meanwhile', async () => {
    const { flows, ...matrix } = MINESWEEPERS['7x7'];
    const game = await start({
      ...matrix,
      flows: edited({ 'matrix-chalkboard': { mineCount: 14 } }, flows),
      seed: SLOW_SEED,
    });
    game.board.flip(key(0), 0, 250);
    game.board.flip(key(1), 270, 520);
    await game.shows(THINKING, 350);
    await game.run(250);
    assert.equal(game.board.text, THINKING);
    await game.shows('A1 Mines near: 0\n34 safe 14 mines');
    const mines = hostedMines(game.field, 0, SLOW_SEED);
    await game.probe(mines[0]);
    assert.deepEqual([game.page.counts, game.page.mines], [[[0, 0]], mines]);
  });

  it('ranks by tenths of a second, and lists them after a power cut', async () => {
    const game = await start(MINESWEEPERS['5x5']);
    await game.probe(12);
    await game.run(300);
    await clear(game, 12, 1);
    await game.run(5200);
    await clear(game, 12, seedAfter(1));
    await game.run(300);
    const before = game.alone.lines.length;
    game.board.plugIn();
    await game.run(500);
    assert.deepEqual(
      game.alone.lines.slice(before).filter((line) => line.includes('#')),
      ['level 1 #1: 5.8 -', 'level 1 #2: 6.4 -'],
    );
  });

  it('has the old map or the new one, whenever the power is cut in a lesson', async () => {
    const shipped = MINESWEEPERS['5x5'];
    const game = await start(shipped);
    const { eeprom } = game.board.uno;
    const shifted = (by) => (dot) => (dot + by) % 25;
    /** The dots that the first and the last switch stand for. */
    const mapIn = (bytes) =>
      [0, 24]
        .map((code) => {
          const board = new LoneBoard(shipped.wiring, game.board.program);
          board.uno.eeprom.bytes.set(bytes);
          board.flip(key(code), 100);
          board.advance(500);
          return board.text.slice(0, 2);
        })
        .join();

    // The third lesson goes over the first.
    for (const [by, maps] of [
      [1, ['A1,E5', 'E5,D5']],
      [2, ['E5,D5', 'D5,C5']],
      [3, ['D5,C5', 'C5,B5']],
    ]) {
      const writes = [];
      eeprom.onWrite = (address) => writes.push([address, eeprom.bytes.slice()]);
      await teach(game, shifted(by));
      await game.shows(START);
      await game.run(50);
      // The codes between these writes are like those beside them.
      const cuts = [...writes.slice(0, 2), ...writes.slice(-4)].flatMap(([address, bytes]) =>
        [0xff, 0x00, bytes[address]].map((left) => bytes.with(address, left)),
      );
      assert.deepEqual(new Set(cuts.map(mapIn)), new Set(maps));
      assert.equal(mapIn(eeprom.bytes), maps[1]);
    }
  });

  it('takes a map of another size for none', async () => {
    const game = await start(MINESWEEPERS['5x5']);
    await teach(game, (dot) => 24 - dot);
    await game.shows('All dots learnt');
    await game.deploy(edited({ 'minesweeper-chalkboard': { rows: 4 } }, game.flows));
    await game.shows(START);
    game.codeOf = (dot) => dot;
    assert.match(await game.probe(1), /^B1 Mines/);
  });

  it('leaves out what only the page leads to, and refuses a field that cannot be played', () => {
    const { flows, name } = MINESWEEPERS['5x5'];
    const sketchWith = (field) =>
      compileSketch(flowOf(edited({ 'minesweeper-chalkboard': field }, flows)), name);
    const leftOut = sketchWith({}).leftOut.map(({ id }) => id);
    assert.ok(['find', 'lcd'].every((part) => leftOut.includes(`minesweeper-hint-${part}`)));
    assert.throws(() => sketchWith({ mineCount: 20 }), /a 5x5 field takes 1 to 9 mines/);
    assert.throws(() => sketchWith({ columns: 6, rows: 6 }), /can tell only 32 switches apart/);
  });
});
