import { behaviour } from '../../engine/behaviour.js';
import definition from './definition.js';

export default behaviour(definition, (node, { game, phase, sends: value }) => {
  const phases = node.phasesOf(game);
  for (let place = 0; place < phase.length; place++)
    phases.whenEntered(phase[place] as string, (msg) =>
      node.send(0, value === undefined ? msg : { ...msg, payload: value }),
    );
});
