import { Arcade } from './arcade.js';

export const mochaHooks = {
  afterEach: () => Arcade.stopCurrent(),
};
