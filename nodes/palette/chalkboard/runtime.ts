import { join } from 'node:path';
import { findGame } from '../game/runtime.js';
import { feedPages } from '../shared/pages/game-feeds.js';
import { configRuntime } from '../shared/register.js';
import { Chalkboard } from './chalkboard.js';
import definition from './definition.js';

const { register, find } = configRuntime(definition, ({ RED, node, settings: { game, ...field } }) => {
  const { key } = findGame(RED, game);
  const chalkboard = new Chalkboard(field, key, join(RED.settings.userDir ?? '.', 'dot-maps.json'));
  chalkboard.onChange = feedPages(node, 'chalkboard', key, () => chalkboard.snapshot);
  return chalkboard;
});

export default register;
export const findChalkboard = find;
