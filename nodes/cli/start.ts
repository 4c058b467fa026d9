import { mkdirSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { Command } from 'commander';
import { boardNamesOf } from '../wiring/boards.js';
import { prepareUserFlows, readFlows } from './flows-file.js';
import { printLogEntry } from './log.js';
import { addBoard, dataOption, userPath, wholeNumber } from './options.js';
import { GuardedServer } from './server.js';
import { UserError } from './user-error.js';

/** A node or a port that will not close must not keep Ctrl-C from working. */
const SHUTDOWN_MS = 3000;

interface StartOptions {
  port: number;
  data: string;
  flows?: string;
  board?: Record<string, string>;
  seed?: number;
}

function exitOnSignals(stop: () => Promise<void>): void {
  let stopping: Promise<void> | undefined;
  // npm passes Ctrl-C on as well, so the same signal may come twice.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      stopping ??= Promise.race([stop(), delay(SHUTDOWN_MS)]).then(() => process.exit(0));
    });
  }
}

async function start({ data: dataDir, board: boards = {}, seed, ...options }: StartOptions): Promise<void> {
  const server = new GuardedServer();
  const port = await server.listenOnLoopback(options.port);

  mkdirSync(dataDir, { recursive: true });
  const flowsFile = options.flows ?? prepareUserFlows(dataDir);
  const names = boardNamesOf(readFlows(flowsFile));
  const unknown = Object.keys(boards).find((name) => !names.includes(name));
  if (unknown)
    throw new UserError(
      `the flows have no board named "${unknown}"; they have: ${names.join(', ') || 'none'}`,
    );

  // Loaded only now, so that a mistake is answered at once.
  const { startNodeRed, stopNodeRed } = await import('./node-red.js');
  await startNodeRed(server, { dataDir, flowsFile, port, arcade: { boards, seed }, log: printLogEntry });
  exitOnSignals(stopNodeRed);

  console.log(
    `\n  Play:  http://localhost:${port}/dashboard\n  Edit:  http://localhost:${port}/\n\nCtrl-C stops the arcade.`,
  );
}

export function defineStart(program: Command): void {
  program
    .option(
      '--port <n>',
      'HTTP port: the editor is at /, the pages at /dashboard',
      wholeNumber(0, 65535),
      1880,
    )
    .addOption(dataOption())
    .option('--flows <file>', 'run and edit this file, not the flows.json in the data folder', userPath)
    .option('--board <name=path>', 'use the real board at PATH for NAME; repeatable', addBoard)
    .option('--seed <n>', 'repeatable games', wholeNumber(0, 2 ** 32 - 1))
    .action(start);
}
