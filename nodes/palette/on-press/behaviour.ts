import { behaviour } from '../../engine/behaviour.js';
import definition from './definition.js';

export default behaviour(definition, (node, { game, phases, button }) => {
  const pass = node.phasesOf(game).during(phases, (msg) => node.send(0, msg));
  return (msg) => {
    if (button === undefined || msg.payload === button) pass(msg);
  };
});
