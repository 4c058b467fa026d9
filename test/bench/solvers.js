import { execFileSync } from 'node:child_process';
import { seededRandom } from '../../dist/engine/seeded-random.js';
import { allDots } from '../../dist/flow/dots.js';
import { answerTo } from '../../dist/games/mastermind/rules/answers.js';
import { codeText } from '../../dist/games/mastermind/rules/codes.js';
import { countThatFit, rulesOf } from '../../dist/games/mastermind/rules/deductions.js';
import { nextGuess, STRATEGY_NAMES } from '../../dist/games/mastermind/rules/solver.js';
import { countLayouts } from '../../dist/games/minesweeper/rules/census.js';
import { minesNear, mostMines } from '../../dist/games/minesweeper/rules/field.js';
import { findSafeDot } from '../../dist/games/minesweeper/rules/hints.js';
import { drawLayout, scatter } from '../../dist/games/minesweeper/rules/layout.js';
import { finish } from '../../dist/steps.js';
import { ARCADE } from '../support/launcher.js';
import { threadMs } from './processes.js';
import { heading, median, p99, report } from './report.js';

const SIDES = [4, 5, 6, 7];
const FULLEST = { columns: 7, rows: 7, mineCount: mostMines({ columns: 7, rows: 7 }) };
/** The best totals in mikemag/Mastermind, and the same strategy there. */
const PEER_TOTALS = {
  best: ['best public, worst game 8', 56_225],
  knuth: ['public', 58_103],
  entropy: ['public', 56_225],
};

const random = seededRandom(1);
const longest = (times) => times.reduce((a, b) => Math.max(a, b));

/** Runs `work`, and adds its milliseconds to `times`. */
function timed(times, work) {
  const start = performance.now();
  const result = work();
  times.push(performance.now() - start);
  return result;
}

/** How long some work holds the event loop: by the clock, and less any wait for a core. */
class Slices {
  clockMs = [];
  ownMs = [];

  take(work) {
    const [{ waited }, start] = [threadMs(), performance.now()];
    const result = work();
    const ms = performance.now() - start;
    this.clockMs.push(ms);
    this.ownMs.push(ms - (threadMs().waited - waited));
    return result;
  }

  finish(steps) {
    for (;;) {
      const { done, value } = this.take(() => steps.next());
      if (done) return value;
    }
  }

  report(what) {
    report(`${what}: a slice, p99`, p99(this.ownMs), 'ms', {
      goal: 5,
      peer: ['by the clock', p99(this.clockMs)],
    });
  }
}

function wholeCommand(strategy) {
  const times = [];
  const args = [ARCADE, 'solve', 'mastermind', '--all', '--json', '--strategy', strategy];
  const [output] = [1, 2, 3].map(() => timed(times, () => execFileSync(process.execPath, args)));
  const { total, worst } = JSON.parse(output);
  const goals = { best: [55_750, 1], knuth: [undefined, 2] }[strategy] ?? [];
  report(`${strategy}: total guesses (worst game ${worst})`, total, '', {
    goal: goals[0],
    peer: PEER_TOTALS[strategy],
  });
  report(`${strategy}: \`--all\`, the whole command`, median(times) / 1000, 's', { goal: goals[1] });
}

/** Returns the history before each guess. */
function play(strategy, count, think) {
  const histories = [];
  for (let game = 0; game < count; game++) {
    const secret = codeText(random(0, 9999));
    for (let turns = []; turns.at(-1)?.guess !== secret;) {
      histories.push(turns);
      const guess = think(nextGuess(strategy, turns));
      turns = [...turns, { guess, answer: answerTo(secret, guess) }];
    }
  }
  return histories;
}

function games(strategy, count) {
  const [slices, replies] = [new Slices(), []];
  play(strategy, count, (steps) => slices.finish(steps));
  const histories = play(strategy, count, (steps) => timed(replies, () => finish(steps)));
  report(`${strategy}: reply, p99`, p99(replies), 'ms', { goal: strategy === 'best' ? 1 : undefined });
  slices.report(strategy);
  return histories;
}

function mastermind() {
  heading('Mastermind solver');
  const [histories] = STRATEGY_NAMES.map((strategy) => {
    wholeCommand(strategy);
    return games(strategy, strategy === 'best' ? 1000 : 100);
  });
  const slices = new Slices();
  for (const turns of histories) slices.take(() => [countThatFit(turns), rulesOf(turns)]);
  slices.report("the page's count and rules");
}

function layouts(field, goal) {
  const [times, slices] = [[], new Slices()];
  const dots = allDots(field);
  const draw = (index) => drawLayout(field, dots[index % dots.length], random);
  for (let i = 0; i < 2000; i++) slices.finish(draw(i));
  for (let i = 0; i < 2000; i++) timed(times, () => finish(draw(i)));
  const name = `${field.columns}x${field.rows} with ${field.mineCount} mines`;
  report(`${name}: a layout, p99`, p99(times), 'ms', { goal });
  slices.report(name);
}

/** `nextProbe` chooses from the hint and the safe dots that are left. */
function hints(what, nextProbe) {
  const [times, slices] = [[], new Slices()];
  for (let game = 0; game < 300; game++) {
    const first = random(0, allDots(FULLEST).length - 1);
    const mines = finish(drawLayout(FULLEST, first, random));
    const counts = new Map([[first, 0]]);
    const left = () => allDots(FULLEST).filter((dot) => !counts.has(dot) && !mines.includes(dot));
    while (left().length > 0) {
      const dot = nextProbe(
        slices.take(() => timed(times, () => findSafeDot(FULLEST, counts))),
        left(),
      );
      counts.set(dot, minesNear(FULLEST, mines, dot));
    }
  }
  report(`a hint on the fullest 7x7, ${what}: p99`, p99(times), 'ms');
  slices.report(`a hint on the fullest 7x7, ${what}`);
}

/** Checks the table of mine limits. By symmetry, one quarter of each field has every kind of first probe. */
function mostDraws() {
  const sizes = SIDES.flatMap((rows) =>
    SIDES.filter((side) => side >= rows).map((columns) => ({ columns, rows })),
  );
  const drawsFor = ({ size, first }, tries) => {
    const { layouts, solvable } = countLayouts({ ...size, mineCount: mostMines(size) }, first, tries, random);
    return layouts / solvable;
  };
  // The highest of many rough estimates is too high, so the worst few are counted again.
  const draws = sizes
    .flatMap((size) =>
      allDots(size)
        .filter(
          (dot) => dot % size.columns < size.columns / 2 && Math.floor(dot / size.columns) < size.rows / 2,
        )
        .map((first) => ({ size, first, rough: drawsFor({ size, first }, 5000) })),
    )
    .sort((one, other) => other.rough - one.rough)
    .slice(0, 5)
    .map((start) => drawsFor(start, 200_000));
  report('draws per layout with the most mines, worst size and first probe', longest(draws), '', {
    goal: 50,
  });
}

export default function solvers() {
  mastermind();
  heading('Minesweeper solver');
  layouts({ columns: 5, rows: 5, mineCount: 4 }, 5);
  layouts({ columns: 7, rows: 7, mineCount: 10 }, 20);
  layouts(FULLEST);
  hints('following hints', (hint) => hint.dot);
  hints('after lucky guesses', (_, safe) => scatter(safe, 1, random)[0]);
  mostDraws();
}
