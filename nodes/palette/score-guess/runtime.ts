import { answerTo } from '../../rules/mastermind/answers.js';
import { runtime } from '../shared/register.js';
import { codeOf, turnsIn } from '../shared/turns.js';
import { isStale } from '../shared/visit.js';
import definition from './definition.js';

export default runtime(definition, ({ node, settings }) => (msg, send) => {
  if (isStale(msg)) return;
  const { flow } = node.context();
  const guess = codeOf('msg.payload', msg.payload);
  const secret = codeOf(`flow.${settings.secret}`, flow.get(settings.secret));
  const answer = answerTo(secret, guess);
  const turns = [...turnsIn(node, settings.turns), { guess, answer }];
  flow.set(settings.turns, turns);
  node.status({ fill: 'blue', shape: 'dot', text: `${guess}: ${answer.exact} exact, ${answer.near} near` });

  const scored = { ...msg, guess, ...answer };
  if (guess === secret) send([null, { ...scored, payload: secret }, null]);
  else if (turns.length >= settings.tries) send([null, null, { ...scored, payload: secret }]);
  else send([scored, null, null]);
});
