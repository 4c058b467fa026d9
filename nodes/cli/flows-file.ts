import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { SHIPPED_FLOWS } from '../paths.js';
import { boardNamesOf, parseBoardAddress } from '../wiring/boards.js';
import type { FlowNode } from '../wiring/flow.js';
import { UserError } from './user-error.js';

/** Holds the hash of the shipped flows as they were when they were copied. */
const HASH_FILE = 'flows.shipped.sha256';
const MAX_FLOWS_BYTES = 20_000_000;

export function userFlowsFile(dataDir: string): string {
  return join(dataDir, 'flows.json');
}

function hashOf(file: string): string {
  return createHash('sha256').update(readFileSync(file)).digest('hex');
}

export function isUnedited(dataDir: string): boolean {
  const hashFile = join(dataDir, HASH_FILE);
  return existsSync(hashFile) && readFileSync(hashFile, 'ascii').trim() === hashOf(userFlowsFile(dataDir));
}

/** The user's copy of the flows. It follows upgrades until the user edits it. */
export function prepareUserFlows(dataDir: string, shipped = SHIPPED_FLOWS): string {
  const file = userFlowsFile(dataDir);
  if (!existsSync(file) || (isUnedited(dataDir) && hashOf(file) !== hashOf(shipped))) {
    writeFileAtomic.sync(file, readFileSync(shipped));
    writeFileAtomic.sync(join(dataDir, HASH_FILE), `${hashOf(shipped)}\n`);
  }
  return file;
}

/** The flows that a start would run, read without changing the data folder. */
export function readUserFlows({ data, flows }: { data: string; flows?: string }): FlowNode[] {
  const copy = userFlowsFile(data);
  return readFlows(flows ?? (existsSync(copy) && !isUnedited(data) ? copy : SHIPPED_FLOWS));
}

/** The name as the flows have it. */
export function requireBoard(flows: readonly FlowNode[], typed: string): string {
  const { name } = parseBoardAddress(typed);
  const names = boardNamesOf(flows);
  if (names.includes(name)) return name;
  throw new UserError(`the flows have no board named "${typed}"; they have: ${names.join(', ') || 'none'}`);
}

function isNode(value: unknown): value is FlowNode {
  const { id, type } = (value ?? {}) as Record<string, unknown>;
  return typeof id === 'string' && typeof type === 'string';
}

/** Refuses a broken file, which Node-RED would take for an empty one and then overwrite. */
export function readFlows(file: string): FlowNode[] {
  const refuse = (reason: string): never => {
    throw new UserError(`${file} ${reason}`);
  };
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) refuse(stats ? 'is not a file' : 'does not exist');
  if ((stats?.size ?? 0) > MAX_FLOWS_BYTES) refuse('is larger than 20 MB, the limit for a flows file');

  let flows: unknown;
  try {
    flows = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  } catch (error) {
    if (error instanceof SyntaxError)
      refuse(`is not valid JSON (${error.message.replace(/\s+/g, ' ')}); it is left as it is`);
    if (error instanceof TypeError) refuse('is not saved as UTF-8; it is left as it is');
    throw error;
  }
  if (!Array.isArray(flows)) return refuse('is not a flows file: it must hold a list of nodes');
  const stranger = flows.findIndex((node) => !isNode(node));
  if (stranger >= 0) refuse(`is not a flows file: entry ${stranger + 1} has no id or no type`);
  return flows as FlowNode[];
}
