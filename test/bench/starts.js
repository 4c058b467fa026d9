// Each start gives a running process.

import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { shippedFlows } from '../support/arcade.js';
import { launch, run } from '../support/launcher.js';
import { PagePlayer } from '../support/page-player.js';
import { dataWithFlows } from './flows.js';

export const STARTS = 9;
export const kill = (started) => started.stop('SIGKILL');

export const toWelcome = (data) => async () => {
  const started = await launch([], { data });
  await (await PagePlayer.at(started.url, 'gmb')).shows(/Level 1/);
  return started;
};

export async function startPlainNodeRed() {
  const folder = dataWithFlows(shippedFlows('arcade'));
  const started = run(process.execPath, [
    ...[join(PACKAGE_ROOT, 'node_modules/node-red/red.js'), '-u', folder, '-p', '0', '--no-telemetry'],
    ...['-D', 'uiHost=127.0.0.1', '-D', 'nodesExcludes=["35-arduino.js"]', join(folder, 'flows.json')],
  ]);
  await started.says(/Started flows/);
  return started;
}
