import { format } from '../../compiler/c/tree.js';
import { chip, type ChipNode } from '../../compiler/chip-node.js';
import { codeOf } from '../../compiler/values/numbers.js';
import { concatenated, listed, textOf, written } from '../../compiler/values/texts.js';
import {
  isNumeric,
  isTextual,
  List,
  Unsupported,
  type Text,
  type Value,
} from '../../compiler/values/value.js';
import { readSettings } from '../../flow/definition.js';
import { nameOfSource } from '../../flow/source.js';
import screenDefinition from '../lcd-screen/definition.js';
import { Waiting } from '../../compiler/waiting.js';
import definition, { SHARE } from './definition.js';
import { UNSIGNED } from './fill.js';
import { translate, type Placeholder } from './template.js';

/** The most that SCREEN_MOST_CHARACTERS in text_size.h may be. */
const MOST_CHARACTERS = 160;

function filledIn(node: ChipNode, value: Value, placeholder: Placeholder): Text | string {
  const { source, radix, separator } = placeholder;
  const name = nameOfSource(source);
  const set = node.required(name, value);
  if (set instanceof List)
    return listed(node.out, set, separator, (item) => filledIn(node, item, placeholder));
  if (radix) return written(node.out, node.number(name, set, UNSIGNED), radix);
  return isNumeric(set) || isTextual(set)
    ? written(node.out, set)
    : node.fail(`${name} must be a number or a text`);
}

export default chip(definition, (node, { screen, shows, text }) => {
  const { flow } = node.pass;
  const template = translate(text, readSettings(screenDefinition, flow.find(screen) ?? {}).phrases);
  const drawn = new Waiting(node, 'drawing');
  drawn.on('screen_has_shown', (msg) => node.send(0, msg));

  return (msg) => {
    if (shows === 'bar') {
      node.do('screen_show_bar', codeOf(node.number('msg.payload', msg.get('payload'), SHARE)));
    } else {
      const { pieces, longest } = textOf(
        concatenated(
          template.map((piece) =>
            typeof piece === 'string' ? piece : filledIn(node, node.read(piece.source, msg), piece),
          ),
        ),
      );
      if (longest > MOST_CHARACTERS)
        throw new Unsupported(
          `its text can have ${longest} characters, and the chip shows ${MOST_CHARACTERS} at most`,
        );
      node.pass.longestScreenText = Math.max(node.pass.longestScreenText, longest);
      node.do('screen_show', format(pieces));
    }
    if (node.leadsOnFrom(0)) drawn.start('wait_for_screen', msg);
  };
});
