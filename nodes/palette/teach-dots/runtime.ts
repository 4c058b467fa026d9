import { numberIn } from '../../board/payloads.js';
import { dotName } from '../../rules/minesweeper/field.js';
import { findChalkboard } from '../chalkboard/runtime.js';
import { Countdown } from '../shared/countdown.js';
import { runtime } from '../shared/register.js';
import { isStale, visitOf } from '../shared/visit.js';
import definition from './definition.js';

export default runtime(definition, ({ RED, node, settings }) => {
  const chalkboard = findChalkboard(RED, settings.chalkboard);
  const { field } = chalkboard;
  const patience = new Countdown();
  let codes: number[] = [];
  node.on('close', () => patience.cancel());

  return async (msg, send) => {
    if (isStale(msg)) return;
    let owner = -1;
    if (patience.isRunning) {
      const code = numberIn('msg.payload', msg.payload, { min: 0, max: 255, isWhole: true });
      owner = codes.indexOf(code);
      if (owner < 0) codes.push(code);
    } else {
      codes = [];
    }

    patience.cancel();
    if (codes.length === field.columns * field.rows) {
      await chalkboard.learn(codes);
      return send([null, null, null, msg]);
    }
    const asked = { ...msg, payload: dotName(field, codes.length) };
    const onStop = (): void => {
      chalkboard.change({ teaching: undefined });
      node.status({});
    };
    patience.start(settings.patienceSeconds * 1000, visitOf(msg), {
      onStop,
      onDue: () => send([null, null, asked, null]),
    });
    chalkboard.change({ teaching: codes.length });
    node.status({ fill: 'blue', shape: 'dot', text: `touch ${asked.payload}` });
    send(
      owner < 0 ? [asked, null, null, null] : [null, { ...asked, other: dotName(field, owner) }, null, null],
    );
  };
});
