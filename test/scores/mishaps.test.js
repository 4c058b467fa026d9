// What happens to the file and its disk while the arcade runs.

import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { install } from '@sinonjs/fake-timers';
import { Scorekeeper } from '../../dist/scores/scorekeeper.js';
import { ARCADE, arcade, run, tempDir } from '../support/launcher.js';
import { dataWith, result, savedGames, shippedRules, version1With } from '../support/scores.js';

const STATION = { id: 'left', game: 'gmb' };
const fileIn = (data) => join(data, 'scores.sqlite');
const games = (...scores) => scores.map((score) => result(score));
const scoresIn = async (data) => (await savedGames(data)).map(({ score }) => score);
const restore = (data, file) => arcade(['scores', 'restore', file, '--data', data]).exited;

async function scoresInFile(file) {
  const data = tempDir();
  const { stderr } = await restore(data, file);
  assert.equal(stderr, '');
  return scoresIn(data);
}

function keeperOf(data) {
  const keeper = Object.assign(new Scorekeeper(fileIn(data)), { notices: [] });
  return keeper.on('notice', (notice) => keeper.notices.push(notice));
}

describe('a scores file', () => {
  let clock;
  // Else a slow machine could use up the keeper's patience with the disk.
  beforeEach(() => (clock = install({ toFake: ['setTimeout', 'clearTimeout'] })));
  afterEach(() => clock.uninstall());

  it('that is moved has all its games, and later ones go into a new file', async () => {
    const [data, elsewhere] = [tempDir(), tempDir()];
    const keeper = keeperOf(data);
    await keeper.save(result(1), STATION);
    fs.renameSync(fileIn(data), fileIn(elsewhere));
    assert.equal((await keeper.save(result(2))).id, 1);
    assert.equal(keeper.standingsOf('left')[0].id, undefined);
    assert.deepEqual([await scoresIn(elsewhere), await scoresIn(data)], [[1], [2]]);
    assert.match(keeper.notices.join(), /was moved away/);
    await keeper.close();
  });

  for (const [title, harm, left] of [
    ['deleted', (data) => fs.rmSync(fileIn(data)), [3]],
    ['deleted with its folder', (data) => fs.rmSync(data, { recursive: true }), [3]],
    ['replaced', (data) => fs.renameSync(fileIn(dataWith(games(7))), fileIn(data)), [7, 3]],
  ]) {
    it(`that is ${title} leaves its games in a backup`, async () => {
      const data = dataWith(games(1));
      const keeper = keeperOf(data);
      await keeper.save(result(2));
      harm(data);
      await keeper.save(result(3));
      await keeper.close();
      const [, backup] = /are kept in (\S+)$/.exec(keeper.notices.join());
      assert.deepEqual([await scoresInFile(join(data, backup)), await scoresIn(data)], [[1, 2], left]);
    });
  }

  it('that is deleted just before a stop leaves them there too', async () => {
    const data = tempDir();
    const keeper = keeperOf(data);
    await keeper.save(result(2));
    fs.rmSync(fileIn(data));
    await keeper.close();
    assert.deepEqual(
      await scoresInFile(join(data, /are kept in (\S+)$/.exec(keeper.notices.join())[1])),
      [2],
    );
  });

  it('that is overwritten by an old backup is read anew, and no game of it gets a name meant for another', async () => {
    const data = tempDir();
    const keeper = keeperOf(data);
    const { id } = await keeper.save(result(2), STATION);
    fs.writeFileSync(fileIn(data), fs.readFileSync(new URL('../fixtures/scores-v1.sqlite', import.meta.url)));
    await assert.rejects(keeper.name(id, 'Wrong'), /was changed by another program/);
    await keeper.save(result(3));
    await keeper.close();
    assert.deepEqual(
      (await savedGames(data)).map(({ name }) => name),
      ['Zoë 🎉', null, null],
    );
  });

  it('that takes no games until after a stop gets each of them once, at the next start', async () => {
    const data = tempDir();
    fs.writeFileSync(fileIn(data), 'my notes'.repeat(100));
    const keeper = keeperOf(data);
    for (const each of games(1, 2)) await keeper.save(each);
    await keeper.close();
    assert.deepEqual(keeper.notices, [
      '2 games could not be saved. The next start takes them from unsaved-games.jsonl.',
    ]);

    const spare = join(data, 'unsaved-games.jsonl');
    const lines = `${fs.readFileSync(spare, 'utf8')}{"game":"torn`;
    fs.rmSync(fileIn(data));
    // The second time stands for a power cut before the list was deleted.
    for (let start = 0; start < 2; start++) {
      fs.writeFileSync(spare, lines);
      await keeperOf(data).close();
      assert.deepEqual([await scoresIn(data), fs.existsSync(spare)], [[1, 2], false]);
    }
  });
});

describe('on a disk that cannot be written', () => {
  const PLAY_ONE = `
    import { Scorekeeper } from ${JSON.stringify(import.meta.resolve('../../dist/scores/scorekeeper.js'))};
    const [file, game] = [process.argv[2], JSON.parse(process.argv[3])];
    const keeper = new Scorekeeper(file).on('notice', (notice) => console.error(notice));
    keeper.deploy('gmb', game.rules);
    await keeper.save(game);
    const [{ allTime }] = await keeper.store.ask('leaderboards', 'gmb', '', keeper.currentRules('gmb'));
    const { problem } = keeper;
    await keeper.close();
    console.log(JSON.stringify([allTime.map(({ score }) => score), problem]));
    process.exit();`;
  /** No file may grow or be written at all. */
  const withNoRoom = (...args) =>
    run('sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, ...args]).exited;

  for (const [version, make] of Object.entries({ 1: version1With, 2: dataWith })) {
    it(`scores of version ${version} are exported and shown, and a game that is not saved is told of`, async () => {
      const data = make(games(4, 6));
      const exported = await withNoRoom(ARCADE, 'scores', '--json', '--data', data);
      assert.deepEqual([exported.stderr, JSON.parse(exported.stdout).length], ['', 2]);

      const script = join(tempDir(), 'play-one.mjs');
      fs.writeFileSync(script, PLAY_ONE);
      const { stdout, stderr } = await withNoRoom(
        script,
        fileIn(data),
        JSON.stringify(result(9, { rules: shippedRules() })),
      );
      const [shown, problem] = JSON.parse(stdout);
      assert.deepEqual(shown, [6, 4]);
      assert.match(problem, /cannot be written|not answering/);
      assert.match(stderr, /^1 game could not be saved. Once the disk is mended, put these lines into/);

      fs.writeFileSync(join(data, 'unsaved-games.jsonl'), stderr);
      await keeperOf(data).close();
      assert.deepEqual(await scoresIn(data), [4, 6, 9]);
    });
  }
});

describe('arcade scores restore', () => {
  it('brings back a backup of version 1 over the log of a power cut, and keeps what it replaces', async () => {
    const data = version1With(games(1, 2, 3));
    const backup = fileIn(version1With(games(8)));
    const before = fs.readFileSync(backup);
    const { stdout } = await restore(data, backup);
    assert.match(stdout, /: 1 game\.\n/);
    assert.deepEqual(fs.readdirSync(data), ['.arcade.lock', 'backups', 'scores.sqlite']);
    assert.deepEqual(
      [await scoresIn(data), await scoresInFile(/are kept in (\S+)\.\n/.exec(stdout)[1])],
      [[8], [1, 2, 3]],
    );
    assert.ok(fs.readFileSync(backup).equals(before));
  });

  it('replaces a damaged file too', async () => {
    const data = tempDir();
    fs.writeFileSync(fileIn(data), 'nonsense'.repeat(100));
    await arcade(['--data', data, 'scores', 'restore', fileIn(dataWith(games(5)))]).exited;
    assert.deepEqual(await scoresIn(data), [5]);
  });

  it('refuses what is no sound backup in one line, and changes nothing', async () => {
    const data = dataWith(games(1));
    const sound = fs.readFileSync(fileIn(dataWith(Array(300).fill(result(1)))));
    const file = join(tempDir(), 'my backup');
    assert.match((await restore(data, file)).stderr, /my backup does not exist; nothing was changed\n$/);
    for (const [content, reason] of [
      ['', 'holds no games'],
      ['game,level\n'.repeat(100), 'is damaged'],
      [sound.subarray(0, sound.length / 2), 'is damaged'],
    ]) {
      fs.writeFileSync(file, content);
      const { code, stderr } = await restore(data, file);
      assert.deepEqual([code, stderr], [1, `arcade: ${file} ${reason}; nothing was changed\n`]);
    }
    assert.deepEqual([await scoresIn(data), fs.readdirSync(data)], [[1], ['.arcade.lock', 'scores.sqlite']]);
  });
});
