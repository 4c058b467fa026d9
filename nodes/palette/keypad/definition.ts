import { payloads, define } from '../../flow/definition.js';
import * as field from '../../flow/fields.js';
import { MAX_MATRIX_LINES, parseKeyLabels } from '../../flow/keys.js';
import { requirePullUp, type ClaimUse } from '../../flow/pins.js';

const labels: field.Field<string[][]> = {
  label: 'Keys',
  initial: '123A\n456B\n789C\n*0#D',
  control: { kind: 'lines' },
  hint: 'one row on each line, such as 123A; blank to number the keys from 0',
  parse: parseKeyLabels,
};

/** A key joins its row to a pulled-up column, so a load on the row is one on the column. */
function lines(use: ClaimUse, label: string, initial: string, hint: string): field.Field<number[]> {
  const list = field.pins(label, initial, hint, 1, MAX_MATRIX_LINES);
  return {
    ...list,
    claims: (raw, _node, model) =>
      list.parse(raw).map((pin) => {
        if (model) requirePullUp(pin, model);
        return { pin, use };
      }),
  };
}

export default define({
  type: 'keypad',
  kind: 'board',
  icon: 'keyboard-o',
  fields: {
    arduino: field.board,
    rows: lines('output', 'Rows', '9 8 7 6', 'pins, from top to bottom'),
    columns: lines('pullup', 'Columns', '5 4 3 2', 'pins, from left to right'),
    labels,
    countsWaking: field.countsWaking,
  },
  outputs: ['press', 'release'],
  label: ({ rows, columns }) => `keypad ${columns.length}x${rows.length}`,
  check: {
    field: 'labels',
    problem: ({ rows, columns, labels }) => {
      if (rows.some((pin) => columns.includes(pin))) return 'no pin can be both a row and a column';
      const fits = labels.length === rows.length && labels.every((row) => row.length === columns.length);
      return fits || labels.length === 0
        ? undefined
        : `must be ${rows.length} rows of ${columns.length} keys`;
    },
  },
  sends: ({ labels }) => payloads(...labels.flat()),
  part: ({ rows, columns, labels }) => ({ kind: 'keypad', rows, columns, labels: labels.flat() }),
});
