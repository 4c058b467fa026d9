#!/usr/bin/env node
import { Command } from 'commander';
import { defineSolve } from './solve.js';
import { defineStart } from './start.js';
import { UserError } from './user-error.js';

const program = new Command('arcade')
  .description('Tabletop Arduino games whose rules are a Node-RED flow.')
  .configureOutput({
    outputError: (text, write) =>
      write(
        `arcade: ${text
          .replace(/^error: /, '')
          .trim()
          .replaceAll('\n', ' ')}\n`,
      ),
  });
defineStart(program);
defineSolve(program);

try {
  await program.parseAsync();
} catch (error) {
  // The system's own errors, such as a full disk, name their cause and file well enough.
  if (!(error instanceof UserError) && !(error as NodeJS.ErrnoException).syscall) throw error;
  program.error((error as Error).message);
}
