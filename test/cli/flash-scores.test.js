import assert from 'node:assert/strict';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCORES_FILE } from '../../dist/scores/file.js';
import { Store } from '../../dist/scores/store.js';
import { Bootloader } from '../support/bootloader.js';
import { compiled } from '../support/compiled.js';
import { arcade, tempDir } from '../support/launcher.js';
import { AVR_TOOLS } from '../support/library-sketch.js';
import { openPty } from '../support/live-board.js';
import { playedAlone, QUICK } from '../support/played-alone.js';
import { rulesIn, savedGames } from '../support/scores.js';
import { courseWiring, TestBoard } from '../support/test-board.js';
import { describeWith } from '../support/tools.js';

/** The board's time passes only when it is spoken to, so a busy machine makes no difference. */
const MS_PER_MESSAGE = 40;

describeWith(['socat', ...AVR_TOOLS], 'arcade flash --alone, over games that wait on the board', function () {
  this.timeout(120_000);
  let twoGames;
  before(async () => (twoGames = playedAlone((await compiled(QUICK)).program, [1, 0])));

  /** Flashes a board that has this EEPROM and then runs what was written. */
  async function flash(data, eeprom, { name = 'gmb', isPulled = () => false } = {}) {
    const [far, path] = [new Bootloader(), join(data, 'port')];
    let board;
    far.onLeave = () => {
      board = new TestBoard(courseWiring(), far.flash);
      if (eeprom) board.uno.eeprom.bytes.set(eeprom);
      board.uno.onTransmit = (byte) => far.emit('data', Buffer.of(byte));
      far.write = (bytes) => {
        if (isPulled(String(bytes))) return void unplug();
        board.uno.write([...bytes]);
        board.advance(MS_PER_MESSAGE);
      };
    };
    const unplug = await openPty(path, far);
    const outcome = await arcade(['flash', name, path, '--alone', '--data', data]).exited;
    await unplug();
    assert.equal(outcome.code, 0, outcome.stderr);
    return { ...outcome, eeprom: board.uno.eeprom.bytes };
  }

  it('saves each of them once, also when the rules have changed', async () => {
    const data = tempDir();
    const first = await flash(data, twoGames);
    assert.match(first.stdout, /Saved 2 games that the board had played alone/);
    assert.equal(first.stderr, '');
    assert.doesNotMatch((await flash(data, first.eeprom)).stdout, /Saved/);
    assert.deepEqual(
      (await savedGames(data)).map(({ game, score }) => [game, score]),
      [
        ['gmb', 1],
        ['gmb', 0],
      ],
    );
  });

  it("ranks them under the flow's rules if those are the same", async () => {
    const data = tempDir();
    writeFileSync(join(data, 'flows.json'), JSON.stringify(QUICK));
    await flash(data, twoGames);
    const store = new Store(join(data, SCORES_FILE));
    const sets = await store.ask('ruleSets', 'gmb', [rulesIn(QUICK).key]).finally(() => store.close());
    assert.deepEqual(
      sets.map(({ isCurrent, games }) => [isCurrent, games]),
      [[true, 2]],
    );
  });

  it('gives them to the game that the board had, when another is flashed', async () => {
    const data = tempDir();
    await flash(data);
    await flash(data, twoGames, { name: 'mastermind' });
    assert.deepEqual(
      (await savedGames(data)).map(({ game, unit }) => `${game} ${unit}`),
      ['gmb points', 'gmb points'],
    );
  });

  it('leaves them on the board, and says why, if the scores file cannot take them', async () => {
    const data = tempDir();
    mkdirSync(join(data, SCORES_FILE));
    const { stderr, eeprom } = await flash(data, twoGames);
    assert.match(stderr, /may still wait on the board: .*scores\.sqlite/);
    assert.match((await flash(tempDir(), eeprom)).stdout, /Saved 2 games/);
  });

  it('ends, and loses none, if the cable is pulled halfway', async () => {
    const data = tempDir();
    const { stderr, eeprom } = await flash(data, twoGames, { isPulled: (text) => text.includes('!') });
    assert.match(stderr, /may still wait on the board: the board does not answer/);
    await flash(data, eeprom);
    assert.equal((await savedGames(data)).length, 2);
  });

  it('makes no scores file for a board that has played nothing', async () => {
    const data = tempDir();
    assert.deepEqual([(await flash(data)).stderr, existsSync(join(data, SCORES_FILE))], ['', false]);
  });
});
