import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import RED from 'node-red';
import { startNodeRed } from '../../dist/cli/node-red.js';
import { tempDir } from '../support/launcher.js';

const settings = { boards: {}, seed: 1 };
let started;

/** Deploys into a Node-RED in this process, in real time. */
export async function deployLive(flows, boards = settings.boards) {
  const dataDir = tempDir();
  const log = ({ level, msg }) => level <= 20 && console.error(msg);
  await (started ??= startNodeRed(createServer(), {
    dataDir,
    flowsFile: join(dataDir, 'flows.json'),
    port: 0,
    arcade: settings,
    log,
  }));
  settings.boards = boards;
  const running = once(RED.events, 'flows:started');
  await RED.runtime.flows.setFlows({ flows: { flows }, deploymentType: 'full' });
  await running;
}

export const liveNode = (id) => RED.nodes.getNode(id);
