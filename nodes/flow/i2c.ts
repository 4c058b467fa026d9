// The devices that a flow names on a board's I2C bus.

import { nodesOnBoard } from './boards.js';
import type { Flow } from './flow.js';

/** Each address once, the lowest first. */
export function i2cAddressesOn(flow: Flow, boardName: string | undefined): number[] {
  const addresses = nodesOnBoard(flow, boardName).flatMap((node) => {
    const definition = flow.definitionOf(node);
    const settings = definition?.i2cAddress && flow.settingsOf(node);
    return (settings && definition.i2cAddress?.(settings)) ?? [];
  });
  return [...new Set(addresses)].sort((first, second) => first - second);
}
