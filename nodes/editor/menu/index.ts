// Runs in the editor: New game, Duplicate game and Remove game.

import type { EditorRED } from 'node-red';
import { textOf, type FlowNode } from '../../flow/stored.js';
import { copyGame } from '../../flow/tabs/copy.js';
import { freeName, freeWord, parseGameName, wordFor, wordsIn } from '../../flow/tabs/names.js';
import { onDashboard } from '../../flow/tabs/pages.js';
import { tabsOf, type Tabs } from '../../flow/tabs/tabs.js';
import { editor } from '../internals.js';
import type { Workspace } from '../workspace.js';
import { ask, plain } from './dialog.js';
import { addMenuItem } from './items.js';

declare const RED: EditorRED;

export interface Starter {
  game: FlowNode[];
  /** For a Node-RED that has no dashboard yet. */
  dashboard: FlowNode[];
}

const STATION_CHOICE = `<label><input type="radio" name="arcade-kind" checked>A game of its own</label>
<div class="arcade-hint">It has its own leaderboard. Choose this to change the rules.</div>
<label><input type="radio" name="arcade-kind" id="arcade-is-station">A second station of the same game</label>
<div class="arcade-hint">Another board to play on, with one leaderboard and one score screen for both.</div>`;

function nameField(tabs: Tabs, initial: string): { content: JQuery[]; name: () => string } {
  const input = $('<input type="text" id="arcade-game-name" autocomplete="off">').val(initial);
  const hint = $('<div class="arcade-hint">');
  const taken = wordsIn(tabs);
  const typed = (): string => String(input.val());
  const showWord = (): void =>
    void hint.text(`Its board and its page will be called ${freeWord(taken, wordFor(typed()))}.`);
  input.on('input', showWord);
  showWord();
  return {
    content: [$('<label for="arcade-game-name">Name</label>'), input, hint],
    name: () => parseGameName(tabs, typed()),
  };
}

function add(nodes: FlowNode[]): void {
  const tab = nodes.find(({ type }) => type === 'tab') as FlowNode;
  editor.view.importNodes(nodes, { notify: false });
  RED.workspaces.show(tab.id);
  RED.notify(plain(`"${textOf(tab, 'label')}" is added. Press Deploy to play it.`), 'success');
}

function newGame(workspace: Workspace, starter: Starter): void {
  const { tabs } = workspace;
  const from = tabsOf(workspace.flowOf(starter.game));
  const [tab] = from.all as [FlowNode];
  const { content, name } = nameField(tabs, freeName(tabs, textOf(tab, 'label')));
  const intro = plain('A new tab with a board, an LCD, a button, an LED, a page and a leaderboard.');
  ask('New game', [intro, ...content], 'Create', () => {
    const copy = copyGame(from, tab.id, { name: name(), beside: tabs, newId: editor.nodes.id });
    const nodes = onDashboard(copy, tabs.flow.stored, structuredClone(starter.dashboard));
    // A type that is not installed would stop every flow of a user's own Node-RED.
    add(RED.nodes.getType('ui-page') ? nodes : nodes.filter(({ type }) => !type.startsWith('ui-')));
  });
}

function duplicateGame(tabs: Tabs, tab: FlowNode): void {
  const label = textOf(tab, 'label');
  const { content, name } = nameField(tabs, freeName(tabs, label));
  const hasKey = tabs.equipmentOf(tab.id).some((node) => tabs.hasRole(node, 'game'));
  const intro = plain(`A copy of "${label}", with a board, an LCD and a page of its own.`);
  ask('Duplicate game', [intro, ...content, ...(hasKey ? [$(STATION_CHOICE)] : [])], 'Duplicate', () => {
    const isStation = $('#arcade-is-station').is(':checked');
    add(copyGame(tabs, tab.id, { name: name(), beside: tabs, isStation, newId: editor.nodes.id }));
  });
}

function removeGame(tabs: Tabs, tab: FlowNode): void {
  const intro = plain(`Remove the tab "${textOf(tab, 'label')}", with its board, LCD and pages?`);
  const note = plain('Its scores stay, and so does all that another tab uses. Ctrl+Z brings it back.');
  ask('Remove game', [intro, note], 'Remove', () => {
    if (tab.locked) throw new Error('The tab is locked. Right-click it and unlock it first.');
    if (tabs.all.length === 1) throw new Error('Node-RED needs one tab at least. Add another first.');
    editor.workspaces.delete(editor.nodes.workspace(tab.id) as FlowNode);
  });
}

export function addGameMenu(workspace: Workspace, starter: Starter): void {
  const onOpenGame = (act: (tabs: Tabs, tab: FlowNode) => void) => (): void => {
    const { tabs } = workspace;
    const tab = tabs.all.find(({ id }) => id === editor.workspaces.active());
    if (tab && tabs.isGame(tab.id)) act(tabs, tab);
    else RED.notify('This tab holds no game. Open the tab of a game first.', 'warning');
  };
  const items = {
    'New game': () => newGame(workspace, starter),
    'Duplicate game': onOpenGame(duplicateGame),
    'Remove game': onOpenGame(removeGame),
  };
  const onLoaded = (): void => {
    RED.events.off('flows:loaded', onLoaded);
    for (const [label, act] of Object.entries(items)) addMenuItem(label, act);
  };
  RED.events.on('flows:loaded', onLoaded);
}
