import { behaviour, type Message } from '../../engine/behaviour.js';
import definition from './definition.js';

export default behaviour(definition, (node, { game, question, answer, takenMs, allowedMs, verdict }) => {
  const phases = node.phasesOf(game);
  return (msg) => {
    const round = (msg.round ?? {}) as Message;
    phases.logRound({
      number: node.readNumber(question, msg),
      allowedMs: node.readNumber(allowedMs, msg),
      takenMs: node.readNumber(takenMs, msg),
      answer: node.readNumber(answer, msg),
      won: verdict === 'told' ? round.won === true : verdict === 'won',
    });
  };
});
