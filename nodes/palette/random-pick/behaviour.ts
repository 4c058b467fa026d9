import { behaviour } from '../../engine/behaviour.js';
import { numbersFrom, pickExcept } from '../../engine/random.js';
import definition from './definition.js';

export default behaviour(definition, (node, { draws, from, to, avoidsRepeat, store }) => {
  const NONE = from - 1;
  /** The number that was drawn before. */
  let last = NONE;
  // A game must not depend on the one before, or its seed would not replay it.
  node.whenPlayBegins(() => {
    last = NONE;
  });
  /** Exchanges two items of the list. */
  const swap = (place: number, other: number): void => {
    const item = node.list(store)[place];
    node.put(store, place, node.list(store)[other]);
    node.put(store, other, item);
  };
  /** The number that was drawn comes first. Each order of the others is as likely as any other. */
  const shuffle = (first: number): void => {
    node.set(store, numbersFrom(from, to));
    swap(0, first - from);
    for (let place = 2; place < node.list(store).length; place++) swap(place, node.random(1, place));
  };
  return (msg) => {
    const number = pickExcept(node.random, from, to, avoidsRepeat ? last : NONE);
    last = number;
    if (draws === 'all') shuffle(number);
    else node.set(store, number);
    node.status(String(node.get(store)));
    node.send(0, { ...msg, payload: number });
  };
});
