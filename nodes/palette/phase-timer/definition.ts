import { define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import { nameOfSource, type Source } from '../../flow/source.js';

type Time = number | Source;

const nameOf = (time: Time): string =>
  typeof time === 'number' ? String(time) : nameOfSource(time).replaceAll('flow.', '');
const lengthOf = (seconds: Time, upTo?: Time): string =>
  `${nameOf(seconds)}${upTo === undefined ? '' : ` to ${nameOf(upTo)}`} s`;
const known = (time: Time): number | undefined => (typeof time === 'number' ? time : undefined);

export default define({
  type: 'phase timer',
  kind: 'phase',
  icon: 'clock-o',
  fields: {
    seconds: field.duration('Wait', 1),
    upTo: field.optional(field.duration('Up to', 3), 'seconds; fill this in for a wait of a random length'),
  },
  ruleFields: ['seconds'],
  addedRuleFields: ['upTo'],
  check: {
    field: 'upTo',
    problem: ({ seconds, upTo = seconds }) =>
      (known(upTo) ?? Infinity) < (known(seconds) ?? 0) ? 'must not be below Wait' : undefined,
  },
  input: 'start',
  outputs: ['the time has passed'],
  label: ({ seconds, upTo }) => `wait ${lengthOf(seconds, upTo)}`,
  tunedFields: ['seconds', 'upTo'],
  cause: ({ seconds, upTo }) => `after ${lengthOf(seconds, upTo)}`,
  passes: (msg) => (msg.reset ? undefined : msg),
  shortestWait: ({ seconds }) => known(seconds),
  longestWait: ({ seconds, upTo = seconds }) => (known(seconds) === undefined ? undefined : known(upTo)),
});
