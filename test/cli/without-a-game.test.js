import assert from 'node:assert/strict';
import { cpSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { allShippedFlows } from '../support/arcade.js';
import { run, tempDir } from '../support/launcher.js';
import { PagePlayer } from '../support/page-player.js';
import { key } from '../support/test-board.js';
import { unhurried } from '../support/unhurried.js';

const BOARDS = { binary: 'gmb', mastermind: 'mastermind', minesweeper: 'minesweeper' };
const PLAYS = {
  async gmb(player) {
    await player.shows(/^Welcome/);
    await player.hold(2);
    await player.shows(/^Go!/);
  },
  async mastermind(player) {
    await player.shows(/^A: You guess/);
    await player.type('B');
    await player.shows(/^Is it \d{4}/);
  },
  async minesweeper(player) {
    await player.shows(/^Put the magnet/);
    player.board.send({ type: 'press', contact: key(12), down: true });
    await player.shows(/Mines near: 0/);
  },
};

async function builtWithout(game) {
  const root = tempDir();
  for (const name of ['nodes', 'package.json', 'tsconfig.json', 'examples', 'firmware/arcade.hex'])
    cpSync(join(PACKAGE_ROOT, name), join(root, name), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(root, 'node_modules'));
  writeFileSync(join(root, 'flows.json'), JSON.stringify(unhurried(allShippedFlows())));
  rmSync(join(root, 'nodes', 'games', game), { recursive: true });
  const { code, stderr } = await run('npm', ['run', 'build'], { cwd: root }).exited;
  assert.equal(code, 0, stderr);
  return root;
}

describe('a checkout', () => {
  for (const game of readdirSync(join(PACKAGE_ROOT, 'nodes', 'games'))) {
    it(`without nodes/games/${game} builds, starts, and plays the other games`, async () => {
      const script = join(await builtWithout(game), 'dist/cli/arcade.js');
      const started = run(process.execPath, [script, '--port', '0', '--data', tempDir()]);
      try {
        const [, url] = await started.says(/Edit: +(http:\/\/localhost:\d+)/, 30_000);
        for (const name of Object.values(BOARDS)) {
          const player = await PagePlayer.at(url, name);
          if (name !== BOARDS[game]) await PLAYS[name](player);
          else await player.board.until((state) => /is not installed/.test(JSON.stringify(state)));
        }
      } finally {
        await started.stop();
      }
    }).timeout(90_000);
  }
});
