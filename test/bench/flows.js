import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_BOARDS } from '../../dist/flow/boards.js';
import { allShippedFlows, shippedFlows } from '../support/arcade.js';
import { alwaysAsking } from '../support/gmb.js';
import { tempDir } from '../support/launcher.js';
import { released } from '../support/released.js';

/** One long round whose LEDs toggle, and an extra lcd node to redraw with. */
export function endlessRound(from = shippedFlows()) {
  const changes = { 'gmb-round-timer': { firstSeconds: 3600 }, 'gmb-round-compose': { mode: 'toggle' } };
  const redraw = { id: 'redraw', type: 'lcd', z: 'gmb-tab', x: 0, y: 0, screen: 'gmb-screen', wires: [[]] };
  return [...alwaysAsking(9, changes, from), redraw];
}

/** The shipped flows, and copies of the longer Give Me the Binary of release 0.1.0, up to the limit of boards. */
export function largestFlows() {
  const game = JSON.stringify(released('flows').filter(({ id }) => id.startsWith('gmb-')));
  const copyOf = (name) =>
    JSON.parse(game.replaceAll('gmb', name)).map((node) =>
      node.type === 'ui-page' ? { ...node, path: `/${node.id}` } : node,
    );
  return [
    ...allShippedFlows(),
    ...Array.from({ length: MAX_BOARDS - 3 }, (_, index) => copyOf(`copy${index}`)).flat(),
  ];
}

/** A data folder that holds these flows. */
export function dataWithFlows(flows) {
  const data = tempDir();
  writeFileSync(join(data, 'flows.json'), JSON.stringify(flows));
  return data;
}

/** Give Me the Binary so many times over, as one game on one board: each copy leads to the next one's welcome. */
export function timesAsLarge(times) {
  const flows = shippedFlows();
  const isCopied = ({ id, g }) => g && !/^gmb-(inputs-(b|press)|leds-(l|split)|web)/.test(id);
  const ids = new Set(flows.filter(isCopied).map(({ id }) => id));
  const copyOf = (number) =>
    flows.filter(isCopied).map((node) => {
      const own = (id) => (ids.has(id) ? `${id}-${number}` : id);
      const next = node.type === 'enter phase' && node.id.includes('thanks') ? (number + 1) % times : number;
      const named = (text, suffix) => text?.replace(/\w+/g, `$&${suffix || ''}`);
      const copy = { ...node, id: own(node.id), wires: node.wires.map((to) => to.map(own)) };
      const renamed = JSON.stringify({
        ...copy,
        phase: named(node.phase, next),
        phases: named(node.phases, number),
      });
      return JSON.parse(renamed.replace(/flow\.(score|number)/g, `$&${number || ''}`));
    });
  return [
    ...flows.filter((node) => !isCopied(node)),
    ...Array.from({ length: times }, (_, number) => copyOf(number)).flat(),
  ];
}
