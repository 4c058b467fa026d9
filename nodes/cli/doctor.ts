import type { Command } from 'commander';
import { readUserFlows, requireBoard } from '../data/flows-file.js';
import { realBoards } from '../data/settings-file.js';
import { boardNamesOf, parseBoardAddress } from '../flow/boards.js';
import { describeProblem } from '../flow/checks/index.js';
import { wiringProblems } from '../flow/checks/pins.js';
import { i2cAddressesOn } from '../flow/i2c.js';
import { partsOf } from '../flow/wiring.js';
import { COMMAND } from '../invocation.js';
import { boardOption, dataOption, flowsOption } from './options.js';
import { withPrompt } from './prompt.js';

interface DoctorOptions {
  data: string;
  flows?: string;
  board?: Record<string, string>;
}

function tell(isWell: boolean, finding: string): void {
  console.log(`${isWell ? '  ok     ' : '  PROBLEM'} ${finding}`);
  if (!isWell) process.exitCode = 1;
}

async function doctor(typedName: string | undefined, options: DoctorOptions): Promise<void> {
  const flows = readUserFlows(options);
  for (const name of Object.keys(options.board ?? {})) requireBoard(flows, name);
  const names = typedName === undefined ? boardNamesOf(flows) : [requireBoard(flows, typedName)];
  const boards = new Map(Object.entries(realBoards(options)));

  tell(true, `Node ${process.versions.node} is new enough`); // An older one never gets this far.

  const { checkUp } = await import('./checkup.js');
  await withPrompt(async (prompt) => {
    for (const name of names) {
      const { path } = parseBoardAddress(name);
      const board = path ? { path } : boards.get(name);
      console.log(
        board
          ? `${name}:`
          : `${name}: emulated, so there is nothing to check. "${COMMAND} flash ${name}" sets up a real board.`,
      );
      if (!board) continue;
      // A node with a bad pin gives no part, and would go unchecked unnoticed.
      for (const problem of wiringProblems(flows, name))
        tell(false, `in the flow, ${describeProblem(flows, problem)}`);
      const wiring = { parts: partsOf(flows, name), i2cAddresses: i2cAddressesOn(flows, name) };
      await checkUp(board, wiring, prompt, tell);
    }
  });
}

export function defineDoctor(program: Command): void {
  program
    .command('doctor')
    .description('check port, sketch, LCD and wiring, step by step')
    .argument('[name]', 'one board; without it, all of them')
    .addOption(dataOption())
    .addOption(flowsOption())
    .addOption(boardOption())
    .action(doctor);
}
