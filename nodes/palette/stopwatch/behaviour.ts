import { behaviour } from '../../engine/behaviour.js';
import definition from './definition.js';

const MOST_MS = 1e9;

export default behaviour(definition, (node, { action, store }) => {
  const stopwatch = node.stopwatch(store);
  return (msg) => {
    if (action === 'start') stopwatch.start(msg);
    else if (!stopwatch.hasStarted()) node.fail(`no node has started the stopwatch flow.${store}`);
    const ms = action === 'start' ? 0 : stopwatch.read(msg);
    node.set(store, Math.min(ms, MOST_MS));
    node.status(`${ms} ms`);
    node.send(0, { ...msg, payload: node.get(store) });
  };
});
