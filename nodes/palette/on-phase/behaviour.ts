import { behaviour } from '../../engine/behaviour.js';
import definition from './definition.js';

export default behaviour(definition, (node, { game, phase, sends }) => {
  const phases = node.phasesOf(game);
  for (let place = 0; place < phase.length; place++)
    phases.whenEntered(phase[place] as string, (msg) =>
      node.send(0, sends === undefined ? msg : { ...msg, payload: sends }),
    );
});
