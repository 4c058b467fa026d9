import { asItIs, define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import { numberIn } from '../../flow/payloads.js';
import { parseTemplate, type Template } from './template.js';

const text: field.Field<Template> = {
  label: 'Text',
  initial: '{{payload}}',
  control: { kind: 'lines' },
  hint: '{{payload}} and {{flow.score}} stand for their values',
  parse: parseTemplate,
  reads: (template) => template.flatMap((piece) => (typeof piece === 'string' ? [] : piece.source)),
};

export const SHARE = { min: 0, max: 1 };

export default define({
  type: 'lcd',
  kind: 'board',
  icon: 'television',
  fields: {
    screen: field.config('LCD', 'lcd screen'),
    shows: field.choice('Shows', {
      text: 'the text below',
      bar: 'a bar on the last row, as long as msg.payload',
    }),
    text,
  },
  hasPreview: true,
  input: 'show',
  outputs: ['the LCD shows it'],
  label: ({ shows, text }) => {
    if (shows === 'bar') return 'bar';
    const words = text.map((piece) => (typeof piece === 'string' ? piece : '…')).join('');
    return (
      words
        .trim()
        .split(/[\r\n]/)[0]
        ?.slice(0, 20) || 'blank'
    );
  },
  role: 'presents',
  drives: 'LCD',
  passes: asItIs,
  longestWait: () => 0,
  takes: ({ payload }, { shows }) => shows === 'bar' && numberIn('msg.payload', payload, SHARE),
});
