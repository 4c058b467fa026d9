import { runtime } from '../../engine/register.js';
import { attempt } from '../../flow/attempt.js';
import definition from './definition.js';

export default runtime(definition, (node, { game, player }) => {
  const { station } = node.game(game);
  const { scores } = node.arcade;
  node.listen(scores, 'named', (stationId: string, name: string, whose: number) => {
    if (stationId !== station.id || whose !== attempt(() => node.read(player, {}))) return;
    node.status(name);
    node.send(0, { payload: name });
  });
  return (msg) => scores.nameLastGame(station.id, msg.payload, node.readNumber(player, msg));
});
