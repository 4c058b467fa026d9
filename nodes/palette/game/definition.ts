import { define } from '../shared/definition.js';
import * as field from '../shared/fields.js';

export default define({
  type: 'game',
  kind: 'config',
  fields: {
    firstPhase: field.phase('First phase', 'welcome'),
    arduino: field.config('Board', 'arduino-board', true),
  },
});
