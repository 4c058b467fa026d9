import { execFileSync } from 'node:child_process';
import { answerTo } from '../../dist/rules/mastermind/answers.js';
import { codeText } from '../../dist/rules/mastermind/codes.js';
import { countThatFit, rulesOf } from '../../dist/rules/mastermind/deductions.js';
import { nextGuess, STRATEGY_NAMES } from '../../dist/rules/mastermind/solver.js';
import { countLayouts } from '../../dist/rules/minesweeper/census.js';
import { allDots, minesNear, mostMines } from '../../dist/rules/minesweeper/field.js';
import { findSafeDot } from '../../dist/rules/minesweeper/hints.js';
import { drawLayout, scatter } from '../../dist/rules/minesweeper/layout.js';
import { seededRandom } from '../../dist/rules/seeded-random.js';
import { finish } from '../../dist/rules/steps.js';
import { ARCADE } from '../support/launcher.js';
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

function finishTimed(slices, steps) {
  for (;;) {
    const { done, value } = timed(slices, () => steps.next());
    if (done) return value;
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

function games(strategy, count) {
  const [replies, slices, histories] = [[], [], []];
  for (let game = 0; game < count; game++) {
    const secret = codeText(random(0, 9999));
    for (let turns = []; turns.at(-1)?.guess !== secret; histories.push(turns)) {
      const guess = timed(replies, () => finishTimed(slices, nextGuess(strategy, turns)));
      turns = [...turns, { guess, answer: answerTo(secret, guess) }];
    }
  }
  report(`${strategy}: reply, p99`, p99(replies), 'ms', { goal: strategy === 'best' ? 1 : undefined });
  report(`${strategy}: longest slice`, longest(slices), 'ms', { goal: 5 });
  return histories;
}

function mastermind() {
  heading('Mastermind solver');
  const [histories] = STRATEGY_NAMES.map((strategy) => {
    wholeCommand(strategy);
    return games(strategy, strategy === 'best' ? 1000 : 100);
  });
  for (const deduce of [countThatFit, rulesOf]) {
    const times = [];
    for (const turns of [[], ...histories]) timed(times, () => deduce(turns));
    report(`\`${deduce.name}\`, longest`, longest(times), 'ms', { goal: 5 });
  }
}

function layouts(field, goal) {
  const [times, slices] = [[], []];
  const dots = allDots(field);
  for (let i = 0; i < 2000; i++)
    timed(times, () => finishTimed(slices, drawLayout(field, dots[i % dots.length], random)));
  const name = `${field.columns}x${field.rows} with ${field.mineCount} mines`;
  report(`${name}: a layout, p99`, p99(times), 'ms', { goal });
  report(`${name}: longest slice`, longest(slices), 'ms', { goal: 5 });
}

/** `nextProbe` chooses from the hint and the safe dots that are left. */
function hints(what, nextProbe) {
  const times = [];
  for (let game = 0; game < 300; game++) {
    const first = random(0, allDots(FULLEST).length - 1);
    const mines = finish(drawLayout(FULLEST, first, random));
    const counts = new Map([[first, 0]]);
    const left = () => allDots(FULLEST).filter((dot) => !counts.has(dot) && !mines.includes(dot));
    while (left().length > 0) {
      const dot = nextProbe(
        timed(times, () => findSafeDot(FULLEST, counts)),
        left(),
      );
      counts.set(dot, minesNear(FULLEST, mines, dot));
    }
  }
  report(`a hint on the fullest 7x7, ${what}: p99`, p99(times), 'ms');
  report(`a hint on the fullest 7x7, ${what}: longest`, longest(times), 'ms', { goal: 5 });
}

/** Checks the table of mine limits. By symmetry, one quarter of each field has every kind of first probe. */
function mostDraws() {
  const sizes = SIDES.flatMap((rows) =>
    SIDES.filter((side) => side >= rows).map((columns) => ({ columns, rows })),
  );
  const draws = sizes.flatMap((size) =>
    allDots(size)
      .filter(
        (dot) => dot % size.columns < size.columns / 2 && Math.floor(dot / size.columns) < size.rows / 2,
      )
      .map((first) => countLayouts({ ...size, mineCount: mostMines(size) }, first, 5000, random))
      .map(({ layouts, solvable }) => layouts / solvable),
  );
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
