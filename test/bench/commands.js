import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HEX_FILE } from '../../dist/paths.js';
import { Bootloader } from '../support/bootloader.js';
import { arcade, run, tempDir } from '../support/launcher.js';
import { openPty } from '../support/live-board.js';
import { missingPackages } from '../support/tools.js';
import { dataWithFlows, largestFlows } from './flows.js';
import { heading, report } from './report.js';
import { medianMs, mediansInTurn } from './timing.js';

const RUNS = 5;
const succeeded = ({ code, stderr }) => assert.equal(code, 0, stderr);

async function flashing() {
  const path = join(tempDir(), 'ttyBOARD');
  const unplug = await openPty(path, new Bootloader());
  const avrdude = ['-c', 'arduino', '-p', 'm328p', '-P', path, '-D', '-U', `flash:w:${HEX_FILE}:i`];
  const [ours, theirs] = await mediansInTurn(
    RUNS,
    [() => arcade(['flash', 'gmb', path, '--data', tempDir()]).exited, () => run('avrdude', avrdude).exited],
    succeeded,
  );
  report('`flash`, to a model bootloader on a line that takes no time', ours, 'ms', {
    peer: ['avrdude', theirs],
  });
  await unplug();
}

export default async function commands() {
  heading('The commands');
  const limit = await medianMs(RUNS, () => run(process.execPath, ['-e', '']).exited, succeeded);
  const video = join(tempDir(), 'video.mp4');
  writeFileSync(video, randomBytes(100e6));
  const exportZip = ['export', tempDir(), '--force', '--data'];
  for (const [what, args] of [
    ['`--help`', ['--help']],
    ['`solve mastermind --secret 9651`', ['solve', 'mastermind', '--secret', '9651']],
    ['`solve minesweeper`, all 5,985 layouts of 5x5', ['solve', 'minesweeper']],
    [
      '`solve minesweeper`, 100,000 of 7x7 with 10 mines',
      ['solve', 'minesweeper', '--size', '7x7', '--mines', '10'],
    ],
    ['`export`', [...exportZip, tempDir()]],
    ['`export`, from flows with 16 boards', [...exportZip, dataWithFlows(largestFlows())]],
    ['`export`, with a video of 100 MB', [...exportZip, tempDir(), '--video', video]],
  ]) {
    report(what, await medianMs(RUNS, () => arcade(args).exited, succeeded), 'ms', { limit });
  }
  if (missingPackages(['socat', 'avrdude']).length === 0) await flashing();
}
