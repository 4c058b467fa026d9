import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { SHIPPED_FLOWS } from '../../dist/paths.js';

const flows = JSON.parse(readFileSync(SHIPPED_FLOWS, 'utf8'));
const ofType = (type) => flows.filter((node) => node.type === type);

describe('the shipped flows', () => {
  it('have no function node', () => {
    assert.deepEqual(ofType('function'), []);
  });

  it('have every node in a named group', () => {
    const groups = new Map(ofType('group').map((group) => [group.id, group]));
    for (const node of flows.filter(({ x, type }) => x !== undefined && type !== 'group')) {
      assert.ok(groups.get(node.g)?.name && groups.get(node.g).nodes.includes(node.id), node.id);
    }
  });

  it('have one group for each phase that is entered, named after it', () => {
    for (const { game, phase } of ofType('enter phase')) {
      const handlers = ofType('on phase').filter(
        (node) => node.game === game && node.phase === phase && !node.sends,
      );
      assert.equal(handlers.length, 1, phase);
      assert.ok(
        flows
          .find(({ id }) => id === handlers[0].g)
          .name.toLowerCase()
          .startsWith(phase),
        phase,
      );
    }
  });

  it('have no field that Node-RED would take for a reference to a tab', () => {
    const tabs = ofType('tab').map(({ id }) => id);
    for (const node of flows) {
      const fields = Object.keys(node).filter(
        (field) => field !== 'id' && field !== 'z' && tabs.includes(node[field]),
      );
      assert.deepEqual(fields, [], node.id);
    }
  });
});
