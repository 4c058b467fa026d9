import { numberIn } from '../../board/payloads.js';
import { dotName } from '../../rules/minesweeper/field.js';
import { findChalkboard } from '../chalkboard/runtime.js';
import { runtime } from '../shared/register.js';
import definition from './definition.js';

export default runtime(definition, ({ RED, node, settings }) => {
  const chalkboard = findChalkboard(RED, settings.chalkboard);
  return (msg, send) => {
    const code = numberIn('msg.payload', msg.payload, { min: 0, max: 255, isWhole: true });
    const dot = chalkboard.codes.indexOf(code);
    const name = dot < 0 ? undefined : dotName(chalkboard.field, dot);
    if (name) send({ ...msg, payload: name, isNewGame: chalkboard.state !== 'playing' });
    node.status({ fill: 'blue', shape: 'dot', text: `${code} is ${name ?? 'no dot'}` });
  };
});
