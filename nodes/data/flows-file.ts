import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { findBoard, listBoards } from '../board/board-list.js';
import { flowOf } from '../engine/catalogue.js';
import { boardNamesOf, parseBoardAddress } from '../flow/boards.js';
import type { Flow } from '../flow/flow.js';
import type { FlowNode } from '../flow/stored.js';
import { COMMAND } from '../invocation.js';
import { SHIPPED_FLOWS } from '../paths.js';
import { UserError } from '../user-error.js';
import { DEFAULT_DATA_DIR } from './folder.js';
import { withTabs } from './tabs.js';
import { isUnedited, userFlowsFile } from './user-flows.js';

export const MAX_FLOWS_BYTES = 20_000_000;
const LIMIT = `${MAX_FLOWS_BYTES / 1e6} MB, the limit for a flows file`;
export const TOO_LARGE = `the flows are larger than ${LIMIT}`;

/** Indented if that fits within the limit, and undefined if nothing does. */
export function flowsAsSaved(flows: unknown): string | undefined {
  for (const indent of [4, 0]) {
    const text = JSON.stringify(flows, null, indent);
    if (Buffer.byteLength(text) <= MAX_FLOWS_BYTES) return text;
  }
  return undefined;
}

/** Where Node-RED keeps the flows as they were before the last deploy. */
export function backupOf(file: string): string {
  return join(dirname(file), `.${basename(file)}.backup`);
}

/** The flows that a start would run, read without changing the data folder. */
export function readUserFlows({ data, flows }: { data: string; flows?: string }): Flow {
  const copy = userFlowsFile(data);
  return flowOf(readFlows(flows ?? (existsSync(copy) && !isUnedited(data) ? copy : SHIPPED_FLOWS), data));
}

/** The name as the flows have it. */
export function requireBoard(flows: Flow, typed: string): string {
  const { name } = parseBoardAddress(typed);
  const names = boardNamesOf(flows);
  if (names.includes(name)) return name;
  throw new UserError(`the flows have no board named "${typed}"; they have: ${names.join(', ') || 'none'}`);
}

/** The same for a board that has a game. One with a serial path also answers to its game's key. */
export function requireGameBoard(flows: Flow, typed: string): string {
  const board = findBoard(listBoards(flows), typed);
  if (board?.isInUse) return board.name;
  throw new UserError(
    `no node uses the board ${board?.name ?? requireBoard(flows, typed)}; is its tab disabled?`,
  );
}

export function isNode(value: unknown): value is FlowNode {
  const { id, type } = (value ?? {}) as Record<string, unknown>;
  return typeof id === 'string' && typeof type === 'string';
}

function waysBack(file: string, dataDir?: string): string {
  const ways = [];
  if (statSync(backupOf(file), { throwIfNoEntry: false })?.size)
    ways.push(` To go back one deploy, copy Node-RED's backup ${backupOf(file)} over it.`);
  if (dataDir && file === userFlowsFile(dataDir)) {
    const option = dataDir === DEFAULT_DATA_DIR ? '' : ` --data "${dataDir}"`;
    ways.push(` To go back to the shipped flows, run: ${COMMAND} restore${option}`);
  }
  return ways.join('');
}

/** Refuses a broken file, which Node-RED would take for an empty one and then overwrite. */
export function readFlows(file: string, dataDir?: string): FlowNode[] {
  const refuse = (reason: string): never => {
    throw new UserError(`${file} ${reason}`);
  };
  const refuseDamaged = (reason: string): never =>
    refuse(`${reason}; it is left as it is.${waysBack(file, dataDir)}`);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) refuse(stats ? 'is not a file' : 'does not exist');
  if ((stats?.size ?? 0) > MAX_FLOWS_BYTES) refuse(`is larger than ${LIMIT}`);

  let flows: unknown;
  try {
    flows = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  } catch (error) {
    if (error instanceof SyntaxError)
      refuseDamaged(`is not valid JSON (${error.message.replace(/\s+/g, ' ')})`);
    if (error instanceof TypeError) refuseDamaged('is not saved as UTF-8');
    throw error;
  }
  if (!Array.isArray(flows)) return refuseDamaged('is not a flows file: it must hold a list of nodes');
  const stranger = flows.findIndex((node) => !isNode(node));
  if (stranger >= 0) refuseDamaged(`is not a flows file: entry ${stranger + 1} has no id or no type`);
  return withTabs(flows as FlowNode[]);
}
