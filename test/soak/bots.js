// Seeded players on virtual time, checked against their own idea of the rules, with faults thrown in.

import assert from 'node:assert/strict';
import RED from 'node-red';
import { seededRandom } from '../../dist/engine/seeded-random.js';
import { assertNear } from '../support/arcade.js';
import { Gmb } from '../support/gmb.js';
import { answerFor, Mastermind, MENU, Minesweeper } from '../support/puzzles.js';
import { BUTTONS } from '../support/test-board.js';

const FACTORS = [0.05, 0.1, 0.15, 0.2];

/** What must not grow, and a clean-out of what the test rig itself collects. */
export function vitals(arcade) {
  arcade.board.written.length = arcade.log.length = 0;
  const emitters = [
    RED.events,
    arcade.scorekeeper,
    arcade.node(arcade.flows.find(({ type }) => type === 'arduino-board').id).link,
  ];
  globalThis.gc?.();
  return {
    listeners: emitters.flatMap((emitter) => emitter.eventNames().flatMap((name) => emitter.listeners(name)))
      .length,
    heapMB: process.memoryUsage().heapUsed / 1e6,
  };
}

function loseOneByte(board, random) {
  let index = random(0, 20);
  board[random(0, 1) ? 'towardsBoard' : 'towardsHost'] = (bytes) => bytes.filter(() => index-- !== 0);
}

/** Returns once the board is back. */
async function loseBoard(arcade, random) {
  const { board } = arcade;
  const { link } = arcade.node(arcade.flows.find(({ type }) => type === 'arduino-board').id);
  if (random(0, 1)) {
    board.unplug();
    await arcade.run(random(1, 3000));
    board.plugIn();
  } else {
    board.uno.reset();
  }
  await arcade.until(() => !link.isUp, 1000);
  await arcade.until(() => link.isUp, 1000);
}

function mendLine(board) {
  board.towardsBoard = board.towardsHost = (bytes) => bytes;
}

function bouncingPress(board, pin, atMs, random) {
  const bounce = (from) =>
    Array.from({ length: 2 * random(0, 3) }, () => from + random(1, 1000) / 100).sort((a, b) => a - b);
  const releaseMs = atMs + random(70, 150);
  board.flip(pin, atMs, ...bounce(atMs), releaseMs, ...bounce(releaseMs));
}

/** Plays one round. Returns "won", "lost" or "abandoned". */
async function playRound(gmb, random, { score, factor }) {
  const { board, number } = gmb;
  const allowedMs = Math.max(500, 8000 * (1 - factor) ** score);
  // The faults are those of a link, which a game alone has not.
  const dice = gmb.alone ? 99 : random(0, 99);
  if (dice < 2) {
    await gmb.run(random(0, 400));
    await gmb.deploy(gmb.flows, 'full');
    return 'abandoned';
  }
  if (dice < 8) {
    await gmb.run(random(0, 300));
    await loseBoard(gmb, random);
    await gmb.until(() => board.barDots > 80, 300);
    assert.deepEqual([gmb.number, board.greens], [number, '0000']);
  }
  const isClean = dice >= 16;
  if (dice >= 8 && !isClean) loseOneByte(board, random);

  // Mostly right and early; sometimes at the last moment, too late, or with a bit wrong.
  const kind = isClean ? random(0, 19) : 19;
  const pattern = kind === 0 ? number ^ (1 << random(0, 3)) : number;
  const lastMs =
    kind === 1 ? allowedMs + random(15, 200) : kind === 2 ? allowedMs - random(25, 60) : random(20, 300);
  const firstMs = Math.max(0, lastMs - 150);
  BUTTONS.filter((_, index) => pattern & (8 >> index)).forEach((pin, index) => {
    bouncingPress(board, pin, index === 0 ? lastMs : random(Math.floor(firstMs), Math.floor(lastMs)), random);
  });

  const wins = pattern === number && (number === 0 || kind !== 1);
  const tookMs = await gmb.until(
    () => board.brightness(9) === 1 || board.text.startsWith('GOOD'),
    allowedMs + 1000,
  );
  assert.equal(board.brightness(9) !== 1, wins, `${pattern} for ${number} at ${lastMs} of ${allowedMs} ms`);
  if (!wins) assertNear(tookMs, allowedMs, 12, "the round's time");
  await gmb.shows(
    wins ? `GOOD! Score: ${score + 1}` : new RegExp(`^Game Over\nFinal Score ${score}$`, 'm'),
    1600,
  );
  if (!isClean) mendLine(board);
  return wins ? 'won' : 'lost';
}

/** Plays from the welcome to the game's end. */
export async function playBinary(gmb, random, onStart = () => undefined) {
  const level = random(1, 4);
  if (!gmb.alone && random(0, 19) === 0) await gmb.until(() => gmb.board.isPoweredDown, 10_200);
  await gmb.turnTo(level * 256 - 128);
  if (gmb.board.isPoweredDown) gmb.press(random(1, 4));
  await gmb.run(200);
  assert.match(gmb.board.text, new RegExp(`^Welcome[^]*Level ${level}$`));
  await onStart();
  await gmb.startGame();

  for (let score = 0; ; score++) {
    const previous = gmb.number;
    const outcome = await playRound(gmb, random, { score, factor: FACTORS[level - 1] });
    if (outcome !== 'won') return { level, score, isCutShort: outcome === 'abandoned' };
    await gmb.nextRound();
    assert.notEqual(gmb.number, previous);
  }
}

export async function soakBinary(rounds, seed, onGame = () => undefined) {
  const random = seededRandom(seed);
  const gmb = await Gmb.atWelcome({ seed });
  const expected = [];
  for (let played = 0; played < rounds;) {
    const { level, score, isCutShort } = await playBinary(gmb, random, () => onGame(gmb, played));
    played += score + 1;
    expected.push([level, score, isCutShort ? score : score + 1, isCutShort]);
    await gmb.shows(/^Welcome/, 10_200);
  }
  assert.deepEqual(
    (await gmb.savedGames()).map((game) => [game.level, game.score, game.rounds.length, game.unfinished]),
    expected,
  );
  assert.deepEqual(gmb.board.shorts, []);
  return expected.length;
}

/** Between two moves, loses the board or a byte, and gives the link time to mend it. */
async function maybeDisturb(arcade, random) {
  if (arcade.alone) return;
  const dice = random(0, 29);
  if (dice === 0) await loseBoard(arcade, random);
  if (dice === 1) loseOneByte(arcade.board, random);
  if (dice <= 1) await arcade.run(1200);
  mendLine(arcade.board);
}

const CODES = Array.from({ length: 10_000 }, (_, code) => String(code).padStart(4, '0'));

/** The secret is not known until the end, so every answer must fit the one that is then shown. */
async function guessSecret(game, random) {
  await game.type('A');
  let possible = CODES;
  for (let tries = 1; ; tries++) {
    await maybeDisturb(game, random);
    const choices = random(0, 2) ? possible : CODES;
    const guess = choices[random(0, choices.length - 1)];
    const text = await game.type(`${guess}#`);
    if (text === `Right! ${guess}\nTries: ${tries}`) {
      assert.ok(possible.includes(guess), text);
      return tries;
    }
    possible = possible.filter((secret) => {
      const [exact, near] = answerFor(secret, guess);
      const expected =
        tries === 10
          ? `Out of tries\nIt was ${secret}`
          : `${guess} Ex:${exact} Near:${near}\nTry ${tries + 1}: ____`;
      return secret !== guess && text === expected;
    });
    assert.ok(possible.length > 0, `no secret fits "${text}"`);
    if (tries === 10) return tries;
  }
}

async function keepSecret(game, random) {
  const secret = CODES[random(0, 9999)];
  let tries = 0;
  for (await game.type('B'); game.board.text.startsWith('Is it'); tries++) {
    await maybeDisturb(game, random);
    const question = game.board.text.slice(0, 11);
    const [exact, near] = answerFor(secret, question.slice(6, 10));
    assert.equal(await game.type(exact + near), `${question}\nExact ${exact} Near ${near}`);
    assert.notEqual((await game.type('#')).slice(0, 11), question);
  }
  assert.ok(tries <= 7 && game.board.text === `Got it: ${secret}\nTries: ${tries}`, game.board.text);
  return tries;
}

/** Plays from the menu to the game's end. */
export async function playMastermind(game, random) {
  const level = random(1, 2);
  return { level, score: await (level === 1 ? guessSecret : keepSecret)(game, random) };
}

export async function soakMastermind(games, seed, onGame = () => undefined) {
  const random = seededRandom(seed);
  const game = await Mastermind.atMenu({}, { seed });
  const expected = [];
  for (let played = 0; played < games; played++) {
    if (random(0, 9) === 0) {
      await game.type('A12');
      await game.deploy(game.flows);
      await game.shows(MENU, 300);
      expected.push([1, 0, true]);
    }
    await onGame(game, played);
    const { level, score } = await playMastermind(game, random);
    expected.push([level, score, false]);
    assert.equal(await game.type('D'), MENU);
  }
  assert.deepEqual(
    (await game.savedGames()).map(({ level, score, unfinished }) => [level, score, unfinished]),
    expected,
  );
  return games;
}

/** Plays from the first probe to the game's end. */
export async function playMinesweeper(game, random) {
  const shown = new Map();
  let dot = random(0, 24);
  for (const first = dot; ;) {
    const count = /Mines near: (\d)/.exec(await game.probe(dot))?.[1];
    if (count === undefined) {
      // A board alone does not tell where the mines of a cleared field were: under the dots that are left.
      const { mines = [...Array(25).keys()].filter((each) => each !== dot && !shown.has(each)) } = game.page;
      assert.match(game.board.text, mines.includes(dot) ? /^BOOM/ : /^Cleared/);
      assert.ok(game.near(first, mines) === 0 && (mines.includes(dot) || shown.size === 20));
      for (const [probed, near] of shown) assert.equal(near, game.near(probed, mines));
      return;
    }
    shown.set(dot, Number(count));
    await maybeDisturb(game, random);
    const { safe, open } = game.provablySafe();
    assert.ok(safe.length > 0, 'the layout needs a guess');
    const choices = random(0, 14) ? safe : open;
    dot = choices[random(0, choices.length - 1)];
  }
}

export async function soakMinesweeper(games, seed, onGame = () => undefined) {
  const random = seededRandom(seed);
  const game = await Minesweeper.atStart({ seed });
  const areUnfinished = [];
  for (let played = 0; played < games; played++) {
    if (random(0, 9) === 0) {
      await game.probe(0);
      await game.deploy(game.flows);
      await game.shows(/^Put the magnet/, 300);
      areUnfinished.push(true);
    }
    areUnfinished.push(false);
    await onGame(game, played);
    await playMinesweeper(game, random);
    await game.run(5100);
  }
  assert.deepEqual(
    (await game.savedGames()).map(({ unfinished }) => unfinished),
    areUnfinished,
  );
  return games;
}
