// A game's name as its maker types it, and the word that stands for it in keys, boards and addresses.

import { isSerialPath, parseBoardAddress } from '../boards.js';
import { variableIn } from '../environment.js';
import { textOf, type FlowNode } from '../stored.js';
import type { Tabs } from './tabs.js';

export const MAX_NAME_LENGTH = 40;
/** A key may have 30 letters; this leaves room for a number. */
const MAX_WORD_LENGTH = 26;
/** Letters that are not a plain one with an accent. */
const SPELLED: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

const tidied = (name: string): string => name.normalize().replace(/\s+/g, ' ').trim();

export const boardNameOf = (board: FlowNode): string => parseBoardAddress(textOf(board, 'device')).name;
export const keyOf = (game: FlowNode): string => textOf(game, 'key').toLowerCase();
export const pathOf = (page: FlowNode): string => textOf(page, 'path').toLowerCase().replace(/^\//, '');

function tabNamed(tabs: Tabs, name: string): FlowNode | undefined {
  return tabs.all.find((tab) => tidied(textOf(tab, 'label')).toLowerCase() === name.toLowerCase());
}

/** Throws an error that says what is wrong with it. */
export function parseGameName(tabs: Tabs, typed: string): string {
  const name = tidied(typed);
  if (name === '') throw new Error('Type a name for the game.');
  if ([...name].length > MAX_NAME_LENGTH)
    throw new Error(`A name has ${MAX_NAME_LENGTH} characters at most.`);
  if (/[{}]/.test(name) || variableIn(name))
    throw new Error('A name cannot hold { } or $( ), which stand for values on the LCD and the page.');
  const tab = tabNamed(tabs, name);
  if (tab) throw new Error(`There is a tab "${textOf(tab, 'label')}" already. Choose another name.`);
  return name;
}

/** "Echo" if no tab has that name, or else "Echo 2", "Echo 3" and so on. */
export function freeName(tabs: Tabs, wanted: string): string {
  const name = tidied(wanted.replace(/[{}]/g, '')) || 'Game';
  const stem = [...name.replace(/ \d{1,2}$/, '')].slice(0, MAX_NAME_LENGTH - 3).join('');
  let free = [...name].slice(0, MAX_NAME_LENGTH).join('');
  for (let number = 2; tabNamed(tabs, free); number++) free = `${stem} ${number}`;
  return free;
}

/** "Perché no?" gives "perche-no". */
export function wordFor(name: string): string {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/./g, (letter) => SPELLED[letter] ?? letter);
  const words = plain.match(/[a-z\d]+/g) ?? ['game'];
  return words.join('-').slice(0, MAX_WORD_LENGTH).replace(/-$/, '');
}

/** Every game's key, board's name and page's address. */
export function wordsIn(tabs: Tabs): Set<string> {
  return new Set(
    tabs.flow.stored.flatMap((node) => {
      if (tabs.hasRole(node, 'board')) return boardNameOf(node);
      if (tabs.hasRole(node, 'game')) return keyOf(node);
      return node.type === 'ui-page' ? pathOf(node) : [];
    }),
  );
}

/** A board called "com3" would be taken for a serial port. */
export function freeWord(taken: ReadonlySet<string>, wanted: string): string {
  let word = wanted;
  for (let number = 2; taken.has(word) || isSerialPath(word); number++) word = `${wanted}-${number}`;
  return word;
}
