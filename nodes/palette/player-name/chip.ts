import { looks, pure } from '../../compiler/c/tree.js';
import { chip } from '../../compiler/chip-node.js';
import { codeOf, compared } from '../../compiler/values/numbers.js';
import { areSame } from '../../compiler/values/operations.js';
import { pointerTo } from '../../compiler/values/texts.js';
import { isTextual, Msg, Num, Text, Unsupported } from '../../compiler/values/value.js';
import { hasTwoPlayers } from '../save-result/players.js';
import definition from './definition.js';

/** SCORES_MOST_NAME_CHARACTERS in scores.h. */
const MOST_CHARACTERS = 16;

export default chip(definition, (node, { player }) => {
  const { pass, out, stored } = node;
  if (pass.flow.withRole('saves', pass.nodes).length === 0)
    throw new Unsupported('there is no game to name, since nothing saves a result');
  const name = new Text([pure('scores_last_name', 'text')], MOST_CHARACTERS);
  const named = hasTwoPlayers(pass) ? new Num(looks('scores_named_player', 'uint8_t'), player) : 1;

  // The library tells of a name once, so one test serves all these nodes.
  const listeners = pass.shared('listeners for a name', (): (() => void)[] => []);
  if (listeners.length === 0)
    node.when(looks('scores_were_named', 'bool'), () => listeners.forEach((listener) => listener()));
  pass.findings.add('sources', stored);
  listeners.push(() =>
    out.addAll(
      pass.routines.guarded(stored, () =>
        out.if(areSame(out, node.read(player, new Msg()), named), () => node.send(0, { payload: name })),
      ),
    ),
  );

  return (msg) => {
    const payload = node.required('msg.payload', msg.get('payload'));
    const whose = node.readNumber(player, msg);
    const text = isTextual(payload) ? pointerTo(out, payload) : node.fail('msg.payload must be a name');
    if (hasTwoPlayers(pass)) return node.do('scores_name_player', codeOf(whose), text);
    out.if(compared(whose, '!=', 1), () => node.fail('there is no game to name'));
    node.do('scores_name', text);
  };
});
