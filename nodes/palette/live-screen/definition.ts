import { define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import type { Source } from '../../flow/source.js';
import { textOf } from '../../flow/stored.js';
import lcd from '../lcd/definition.js';
import type { Template } from '../lcd/template.js';

const text = (label: string, hint: string, initial = ''): field.Field<Template> => ({
  ...lcd.fields.text,
  ...{ label, hint, initial, control: { kind: 'text' } },
});

/** A game need not have all that the screen can show. */
const number = (label: string, initial: string, hint: string): field.Field<Source | undefined> => ({
  ...field.optional(field.source(label, initial, { min: -1e9, max: 1e9 }), hint),
  ...{ initial, reads: undefined },
});

export default define({
  type: 'live screen',
  kind: 'scores',
  icon: 'desktop',
  pageFeed: 'live',
  fields: {
    game: field.game,
    look: field.choice('Look', { plain: 'texts', binary: 'a number and its bits' }),
    readyText: text('Get ready', 'before a question', 'Go!'),
    question: text('Question', 'such as Press {{flow.order}}'),
    answer: text('Answer', "the player's answer so far, such as {{flow.list}}"),
    explanation: text('Explanation', 'after a round, such as The order was {{flow.order}}'),
    wrongText: text('If wrong', 'in place of the explanation; may be blank'),
    score: number('Score', 'flow.score', "in a game for two, player 1's"),
    score2: number('Player 2', '', "player 2's score; blank for one player"),
    level: number('Level', 'flow.level', 'blank for a game with no levels'),
    ready: field.phases('Get ready in', 'go'),
    asking: field.phases('Question in', 'round'),
    right: field.phases('Right in', 'good, draw'),
    wrong: field.phases('Wrong in', 'lost'),
    final: field.phases('Final in', 'over, name, thanks'),
  },
  upgrades: [
    {
      drops: ['number'],
      up: (stored) => ({
        ...stored,
        look: stored.look ?? 'binary',
        readyText: stored.readyText ?? 'Go!',
        question: stored.question ?? `{{${textOf(stored, 'number') || 'flow.number'}}}`,
      }),
    },
  ],
  input: "optional: the answer, or a round timer's start",
  role: 'watches',
});
