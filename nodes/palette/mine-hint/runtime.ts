import { dotName } from '../../rules/minesweeper/field.js';
import { findSafeDot } from '../../rules/minesweeper/hints.js';
import { findChalkboard } from '../chalkboard/runtime.js';
import { runtime } from '../shared/register.js';
import definition from './definition.js';

export default runtime(definition, ({ RED, node, settings }) => {
  const chalkboard = findChalkboard(RED, settings.chalkboard);
  return (msg, send) => {
    const { sweep } = chalkboard.now;
    const advice =
      sweep && chalkboard.state === 'playing' ? findSafeDot(chalkboard.field, sweep.counts) : undefined;
    if (!advice) return;
    chalkboard.change({ advice, isHelped: true });
    const payload = dotName(chalkboard.field, advice.dot);
    node.status({ fill: 'blue', shape: 'dot', text: payload });
    send({ ...msg, payload, reason: advice.reason });
  };
});
