import type { Command } from 'commander';
import type { SerialBoard } from '../board/serial-device.js';
import {
  describeIdentity,
  findBoard,
  identityAt,
  isSamePort,
  listUsbPorts,
  mayBeUno,
  objectionToBoard,
} from '../board/usb.js';
import { readUserFlows, requireBoard, requireGameBoard } from '../data/flows-file.js';
import { changeSettings, readSettings, type Settings } from '../data/settings-file.js';
import { parseBoardAddress } from '../flow/boards.js';
import { COMMAND } from '../invocation.js';
import { UserError } from '../user-error.js';
import { dataOption, flowsOption, seedOption, serialPath } from './options.js';
import { withPrompt } from './prompt.js';

interface FlashOptions {
  data: string;
  flows?: string;
  alone?: true;
  seed?: number;
}

/** Always asks: opening a port resets whatever is on it, and that may be a 3D printer. */
async function choosePort(name: string, { alone }: FlashOptions): Promise<string> {
  const ports = (await listUsbPorts()).filter(mayBeUno);
  if (ports.length === 0)
    throw new UserError(
      `no board is in sight; plug one in, or name its port: ${COMMAND} flash ${name} PATH${alone ? ' --alone' : ''}`,
    );
  ports.forEach(({ path, title, socket }, index) =>
    console.log(`  ${index + 1}) ${path}  ${title}, USB socket ${socket}`),
  );
  const answer = await withPrompt((prompt) => prompt.ask(`Which one is the board for ${name}?`));
  const chosen = ports.find(({ path }, index) => answer === String(index + 1) || isSamePort(answer, path));
  if (!chosen) throw new UserError(`"${answer}" is not in the list; nothing was flashed`);
  return chosen.path;
}

/** Without an image, it writes the sketch that Node-RED drives. */
async function writeSketch(path: string, image?: Buffer): Promise<void> {
  const [{ flashBoard }, { readSketch }, { SingleBar }] = await Promise.all([
    import('../board/flasher.js'),
    import('../board/sketch.js'),
    import('cli-progress'),
  ]);
  const bar = new SingleBar({
    format: '{step} [{bar}] {percentage}%',
    noTTYOutput: true,
    stream: process.stdout,
  });
  try {
    await flashBoard(path, image ?? readSketch(), (step, share) => {
      if (!bar.isActive) bar.start(2, 0, { step });
      bar.update(share + (step === 'verifying' ? 1 : 0), { step });
    });
  } catch (cause) {
    throw new UserError((cause as Error).message, { cause });
  } finally {
    bar.stop();
  }
}

/** The board is no longer that of any other name. Returns the names that it had. */
function forgetBoard(boards: Settings['boards'], { path, usb }: SerialBoard): string[] {
  const names = Object.entries(boards)
    .filter(([, board]) =>
      usb && board.usb ? findBoard(board.usb, [usb]) : !usb && isSamePort(board.path, path),
    )
    .map(([name]) => name);
  for (const name of names) delete boards[name];
  return names;
}

function tellEmulated(names: string[]): void {
  for (const name of names) console.log(`It was the board for ${name}, which is now emulated.`);
}

/** Returns the name that the board had before, if any. */
function remember(name: string, board: SerialBoard, data: string): string | undefined {
  let formerNames: string[] = [];
  changeSettings(data, ({ boards }) => {
    formerNames = forgetBoard(boards, board);
    tellEmulated(formerNames.filter((other) => other !== name));
    boards[name] = board;
  });
  const { path, usb } = board;
  console.log(
    `Written and verified. From the next start, ${name} uses the board ${usb ? describeIdentity(usb) : `at ${path}`}.`,
  );
  console.log(`"${COMMAND} forget ${name}" goes back to the emulator.`);
  return formerNames[0];
}

async function flash(typedName: string, givenPath: string | undefined, options: FlashOptions): Promise<void> {
  const { alone, seed, data } = options;
  if (seed !== undefined && !alone) throw new UserError('--seed goes with --alone here');
  const flow = readUserFlows(options);
  const name = (alone ? requireGameBoard : requireBoard)(flow, typedName);
  readSettings(data); // A file that cannot be updated is better found before the flashing.
  const image = alone && (await (await import('./alone.js')).builderFor(name, seed)(flow));
  const path = givenPath ?? (await choosePort(name, options));
  const usb = await identityAt(path);
  const objection = usb && objectionToBoard(usb);
  if (objection) throw new UserError(`${path} ${objection}`);
  await writeSketch(path, image);
  const formerName = remember(name, { path, usb }, data);
  if (!alone) return;
  await (await import('./waiting-games.js')).saveWaitingGames({ path, usb }, { flow, data, formerName });
  console.log(
    `The board now plays by itself. The arcade watches it and saves its scores; "${COMMAND} flash ${name}" lets it drive the board again.`,
  );
}

function forget(typedName: string, { data }: FlashOptions): void {
  const { name } = parseBoardAddress(typedName);
  changeSettings(data, ({ boards }) => {
    if (!Object.hasOwn(boards, name)) throw new UserError(`no board is remembered for "${typedName}"`);
    delete boards[name];
  });
  console.log(`From the next start, ${name} is emulated.`);
}

export function defineFlash(program: Command): void {
  program
    .command('flash')
    .description('write the sketch to a board, verify it, and remember that board as NAME')
    .argument('<name>', "the board's name in the flows, such as gmb")
    .argument('[path]', 'its serial port; without it, the likely ones are listed', serialPath)
    .option('--alone', 'write the compiled game, which then plays with no computer')
    .addOption(seedOption('with --alone: the same games after each power-up'))
    .addOption(dataOption())
    .addOption(flowsOption())
    .action(flash);
  program
    .command('forget')
    .description('go back to the emulator for NAME')
    .argument('<name>')
    .addOption(dataOption())
    .action(forget);
}
