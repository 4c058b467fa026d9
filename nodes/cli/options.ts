import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { isSerialPath, parseBoardAddress } from '../wiring/boards.js';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Use a whole number from ${min} to ${max}.`);
  };
}

/** npm runs its scripts in the package's folder, and tells in INIT_CWD where the user stands. */
export function userPath(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('The path is empty.');
  const here = process.env.npm_lifecycle_event === 'start' ? process.env.INIT_CWD : undefined;
  // A shell leaves the ~ of --data=~/games as it is.
  return resolve(here ?? '.', text.replace(/^~(?=$|\/)/, homedir()));
}

export function serialPath(text: string): string {
  return /^COM\d+$/i.test(text.trim()) ? text.trim() : userPath(text.trim());
}

export function addBoard(text: string, boards: Record<string, string> = {}): Record<string, string> {
  const [, device = '', path = ''] = /^([^=]*)=(.*)$/.exec(text) ?? [];
  const { name } = parseBoardAddress(device);
  if (name === '' || isSerialPath(name) || path.trim() === '') {
    throw new InvalidArgumentError('Use NAME=PATH, such as gmb=/dev/ttyACM0.');
  }
  if (Object.hasOwn(boards, name)) throw new InvalidArgumentError(`The board ${name} is given twice.`);
  if (Object.values(boards).includes(serialPath(path)))
    throw new InvalidArgumentError('Each board needs a port of its own.');
  return { ...boards, [name]: serialPath(path) };
}

export function dataOption(): Option {
  return new Option('--data <dir>', 'settings and your flows')
    .argParser(userPath)
    .default(join(homedir(), '.node-red-arcade'), '~/.node-red-arcade');
}
