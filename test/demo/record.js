// `npm run demo`: plays the shipped game in Chromium, and has ffmpeg make doc/media/ of it.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { bitsOf } from '../../dist/palette/bit-split/bits.js';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { launchBrowser, lcdShows, openEditor } from '../support/browser.js';
import { launch, tempDir } from '../support/launcher.js';
import { Reader } from '../support/reader.js';

const MEDIA = join(PACKAGE_ROOT, 'doc', 'media');
const VIEWPORT = { width: 1280, height: 720 };
const FRAME_MS = 80;
const ROUNDS = 3;

/** Screenshots with the time that each was taken, so that the video runs in real time. */
class Camera {
  folder = tempDir();
  frames = [];
  isRolling = true;

  constructor(page) {
    this.page = page;
    this.startMs = performance.now();
    this.rolling = this.roll();
  }

  get seconds() {
    return (performance.now() - this.startMs) / 1000;
  }

  async roll() {
    while (this.isRolling) {
      const frame = { path: join(this.folder, `${this.frames.length}.jpg`), at: this.seconds };
      await Promise.all([this.page.screenshot({ path: frame.path, quality: 92 }), delay(FRAME_MS)]);
      this.frames.push(frame);
    }
  }

  /** Gives a list for ffmpeg's concat reader. */
  async stop() {
    this.isRolling = false;
    await this.rolling;
    const entries = this.frames.map(
      ({ path, at }, index) =>
        `file '${path}'\nduration ${(this.frames[index + 1]?.at ?? this.seconds) - at}\n`,
    );
    const list = join(this.folder, 'frames.txt');
    writeFileSync(list, entries.join(''));
    return list;
  }
}

function caption(page, words) {
  return page.evaluate((text) => {
    const bar =
      document.getElementById('caption') ?? document.body.appendChild(document.createElement('div'));
    bar.id = 'caption';
    bar.style.cssText = `position: fixed; inset: auto 0 0; z-index: 9999; display: flex; justify-content: space-between;
      padding: 14px 24px; background: #ffd24d; color: #111; font: 24px Helvetica, Arial, sans-serif`;
    bar.innerHTML = '<b></b><span>The board is emulated</span>';
    bar.firstChild.textContent = text;
  }, words);
}

async function playRound(page) {
  const number = Number((await lcdShows(page, /Number: (\d+)/))[1]);
  await caption(page, `Light ${number} in binary: ${bitsOf(number, 4).join('')}`);
  await delay(700);
  for (const [index, bit] of bitsOf(number, 4).entries()) {
    if (bit) await page.keyboard.press(String(index + 1), { delay: 300 });
  }
  await lcdShows(page, /GOOD!/);
}

function ffmpeg(...args) {
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...args.slice(0, -1), '-threads', '1', args.at(-1)], {
    stdio: 'inherit',
  });
}

const arcade = await launch(['--seed', '7']);
const browser = await launchBrowser();
const editor = await openEditor(browser, arcade.url, VIEWPORT);
await editor.keyboard.press('Escape');
await editor.evaluate(() => {
  window.RED.actions.invoke('core:toggle-palette', false);
  for (let step = 0; step < 3; step++) window.RED.actions.invoke('core:zoom-out');
});
const reader = new Reader(editor);
await reader.choose('Play and debug');
await caption(editor, 'The rules are this Node-RED flow');
const page = await browser.newPage({ viewport: VIEWPORT });
await page.goto(`${arcade.url}/dashboard/gmb`);
// Start from a fresh welcome, with all of its ten seconds ahead.
await page.getByText('Asleep. Press').waitFor();
await page.keyboard.press('2', { delay: 100 });
await lcdShows(page, /Welcome/);

await caption(page, 'Welcome: the red LED pulses');
const camera = new Camera(page);
await delay(3000);
await caption(page, 'The potentiometer sets the level');
for (const reading of [380, 640, 900]) {
  await page.getByRole('slider', { name: 'Level' }).fill(String(reading));
  await delay(1100);
}
await caption(page, 'After ten idle seconds the chip powers down');
await page.getByText('Asleep. Press').waitFor();
await delay(2000);
await caption(page, 'Any button wakes it');
await page.keyboard.press('3', { delay: 400 });
await lcdShows(page, /Welcome/);
await delay(1500);

const cutFrom = camera.seconds;
await caption(page, 'B1 starts the game');
await delay(800);
await page.keyboard.press('1', { delay: 300 });
for (let round = 0; round < ROUNDS; round++) await playRound(page);
const cutSeconds = camera.seconds + 0.8 - cutFrom;
await lcdShows(page, /Number/);
await caption(page, 'Each round is shorter. This one runs out');
await lcdShows(page, new RegExp(`Final Score ${ROUNDS}`));
await caption(page, 'Game over');
await delay(3000);
camera.page = editor;
await delay(4000);
await caption(editor, 'The same flow becomes C, for a board with no computer');
await reader.choose('Show the C');
await delay(5000);
const frames = await camera.stop();
await browser.close();
await arcade.stop();

mkdirSync(MEDIA, { recursive: true });
const video = join(MEDIA, 'demo.mp4');
ffmpeg(
  '-f',
  'concat',
  '-safe',
  '0',
  '-i',
  frames,
  '-vf',
  'fps=15,format=yuv420p',
  '-crf',
  '26',
  '-movflags',
  '+faststart',
  video,
);
const palette = 'split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none:diff_mode=rectangle';
ffmpeg(
  '-ss',
  String(cutFrom),
  '-t',
  String(cutSeconds),
  '-i',
  video,
  '-vf',
  `fps=8,scale=720:-1,${palette}`,
  join(MEDIA, 'demo.gif'),
);
