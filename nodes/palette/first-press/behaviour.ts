import { behaviour, type Message } from '../../engine/behaviour.js';
import definition, { PLAYER } from './definition.js';

const [FIRST, TIE] = [0, 1];
const NOBODY = 0;

export default behaviour(definition, (node, { tieSeconds }) => {
  /** The button that was pressed first. */
  let first = NOBODY;
  const closeCall = node.timer((msg: Message) => node.send(FIRST, msg), { timesTouch: true });
  const forget = (): void => {
    first = NOBODY;
  };
  node.whenPhaseEnds(forget);

  return (msg) => {
    if (msg.reset) {
      closeCall.stop();
      return forget();
    }
    const button = node.number('msg.payload', msg.payload, PLAYER);
    if (first === NOBODY) {
      first = button;
      node.status(`${button}`);
      closeCall.start(Math.round(tieSeconds * 1000), msg);
    } else if (button !== first && closeCall.isRunning()) {
      closeCall.stop();
      node.status('tie');
      node.send(TIE, msg);
    } else {
      node.drop(`button ${first} came first`);
    }
  };
});
