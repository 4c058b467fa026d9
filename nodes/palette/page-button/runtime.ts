import { findGame } from '../game/runtime.js';
import { pageButtons } from '../shared/pages/game-feeds.js';
import { runtime } from '../shared/register.js';
import definition from './definition.js';

export default runtime(definition, ({ RED, node, settings }) => {
  const { key } = findGame(RED, settings.game);
  let clicks = 0;
  const onClick = (game: string, button: string): void => {
    if (game !== key || button !== settings.button) return;
    node.send({ payload: button });
    node.status({ fill: 'blue', shape: 'dot', text: `clicks: ${++clicks}` });
  };
  pageButtons.on('click', onClick);
  node.on('close', () => pageButtons.off('click', onClick));
});
