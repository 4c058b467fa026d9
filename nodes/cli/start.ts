import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { Command } from 'commander';
import { readFlows, requireBoard } from '../data/flows-file.js';
import { lockDataFolder, lockFlowsFile } from '../data/lock.js';
import { realBoards } from '../data/settings-file.js';
import { whyNothingRuns } from '../data/tabs.js';
import { prepareUserFlows, userFlowsFile } from '../data/user-flows.js';
import { Emulator } from '../emulator/emulator.js';
import { Threads } from '../emulator/threads.js';
import { flowOf } from '../engine/catalogue.js';
import { boardNamesOf, isSerialPath, MAX_BOARDS } from '../flow/boards.js';
import type { FlowNode } from '../flow/stored.js';
import { IS_NPM_START } from '../invocation.js';
import { SHIPPED_FLOWS } from '../paths.js';
import { isUnwritable } from '../scores/file.js';
import { lanAddresses } from '../server/hosts.js';
import { printLogEntry } from '../server/log.js';
import { ensurePassword } from '../server/login/passwords.js';
import { GuardedServer } from '../server/server.js';
import { addStartOptions, type StartOptions } from './options.js';

/** A node or a port that will not close must not keep Ctrl-C from working. */
const SHUTDOWN_MS = 3000;

function exitOnSignals(stop: () => Promise<void>): void {
  let stopping: Promise<void> | undefined;
  const exit = (): void => {
    stopping ??= Promise.race([stop(), delay(SHUTDOWN_MS)]).then(() => process.exit(0));
  };
  // npm passes Ctrl-C on as well, so the same signal may come twice. SIGBREAK is Windows' Ctrl-Break.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(signal, exit);
  // A signal sent to npm alone ends the shell in between, and would leave the port held.
  const { ppid } = process;
  if (IS_NPM_START) setInterval(() => process.ppid !== ppid && exit(), 1000);
}

/** On a disk that cannot be written, the flows that are there run, or else the shipped ones. */
async function openFlows({
  data,
  flows: given,
}: StartOptions): Promise<{ flowsFile: string; flows: FlowNode[] }> {
  const flowsFile = given ?? userFlowsFile(data);
  try {
    if (!given) prepareUserFlows(data);
  } catch (error) {
    if (!isUnwritable(error)) throw error;
    if (!existsSync(flowsFile)) return { flowsFile, flows: readFlows(SHIPPED_FLOWS) };
  }
  const flows = readFlows(flowsFile, data);
  await lockFlowsFile(flowsFile, 'stop it, or give this one a copy with --flows');
  return { flowsFile, flows };
}

async function start(options: StartOptions): Promise<void> {
  const { data: dataDir, seed } = options;
  await lockDataFolder(dataDir, 'stop it, or give this one another folder with --data');
  const lan = options.lan && (await import('../server/login/lan.js')).openToLan(dataDir);
  const server = new GuardedServer(lan?.gate);
  const port = await server.start(options.port);

  const { flowsFile, flows } = await openFlows(options);
  const flow = flowOf(flows);
  for (const name of Object.keys(options.board ?? {})) requireBoard(flow, name);
  const boards = realBoards(options);
  const alone =
    options.alone === undefined
      ? undefined
      : await (await import('./alone.js')).aloneGameOf(flow, options.alone, options);
  if (lan) await ensurePassword(dataDir);

  // They boot on other cores while Node-RED loads.
  const emulated = boardNamesOf(flow).filter(
    (name) => name === alone?.board || (name && !isSerialPath(name) && !Object.hasOwn(boards, name)),
  );
  const threads = new Threads();
  const emulators = emulated.slice(0, MAX_BOARDS).map(() => new Emulator(threads));
  const arcade = { boards, emulators, threads, seed, alone, ...lan?.settings(port) };

  // Loaded only now, so that a mistake is answered at once.
  const { startNodeRed, stopNodeRed } = await import('../server/node-red.js');
  await startNodeRed(server, {
    dataDir,
    flowsFile,
    flows,
    port,
    arcade,
    routes: lan?.routes,
    log: printLogEntry,
  });
  server.letRequestsIn();
  exitOnSignals(stopNodeRed);

  const whyIdle = whyNothingRuns(flows);
  if (whyIdle) console.log(`Nothing runs from ${flowsFile}: ${whyIdle}. You can change that in the editor.`);
  console.log(`\n  Play:  http://localhost:${port}/dashboard\n  Edit:  http://localhost:${port}/`);
  for (const address of lan ? lanAddresses() : [])
    console.log(`  Watch: http://${address}:${port}/dashboard`);
  console.log('\nCtrl-C stops the arcade.');
}

export function defineStart(program: Command): void {
  addStartOptions(program).action(start);
}
