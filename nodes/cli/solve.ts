import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Size, sizeProblem } from '../rules/minesweeper/field.js';
import { dataOption, wholeNumber } from './options.js';
import type { MastermindOptions } from './solve-mastermind.js';
import type { MinesweeperOptions } from './solve-minesweeper.js';
import { UserError } from './user-error.js';

function fourDigits(text: string): string {
  const digits = text.replace(/\s/g, '');
  if (/^\d{4}$/.test(digits)) return digits;
  throw new InvalidArgumentError('Use four digits, with any leading zeros, such as 0042.');
}

function fieldSize(text: string): Size {
  const [, columns, rows] = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(text) ?? [];
  if (!columns) throw new InvalidArgumentError('Use COLUMNSxROWS, such as 5x5.');
  const size = { columns: Number(columns), rows: Number(rows) };
  const problem = sizeProblem(size);
  if (problem) throw new UserError(problem);
  return size;
}

function addGame(solve: Command, name: string, description: string): Command {
  return solve
    .command(name)
    .description(description)
    .addOption(dataOption().hideHelp())
    .option('--json', 'print JSON');
}

export function defineSolve(program: Command): void {
  const solve = program
    .command('solve')
    .description('run the Mastermind or the Minesweeper solver')
    .addOption(dataOption().hideHelp());

  addGame(solve, 'mastermind', 'find one secret, or all 10,000')
    .addOption(new Option('--all', 'play every secret, and sum up').conflicts('secret'))
    .option('--secret <digits>', 'trace the game for this secret, such as 9651', fourDigits)
    .option('--strategy <name>', 'best (the default), or one to compare it with, such as knuth')
    .action(async (options: MastermindOptions) =>
      (await import('./solve-mastermind.js')).solveMastermind(options),
    );

  addGame(solve, 'minesweeper', 'count the layouts, and those that need no guess')
    .addOption(
      new Option('--size <size>', 'columns x rows, from 4x4 to 7x7')
        .argParser(fieldSize)
        .default({ columns: 5, rows: 5 }, '5x5'),
    )
    .option('--mines <n>', 'the number of mines', wholeNumber(1, 45), 4)
    .option('--first <dot>', 'the first probe', 'A1')
    .option(
      '--tries <n>',
      'with more layouts than this, try this many at random',
      wholeNumber(1, 100_000_000),
      100_000,
    )
    .option('--seed <n>', 'picks the random layouts', wholeNumber(0, 2 ** 32 - 1), 1)
    .action(async (options: MinesweeperOptions) =>
      (await import('./solve-minesweeper.js')).solveMinesweeper(options),
    );
}
