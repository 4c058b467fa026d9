// The devices that a flow names on a board's I2C bus.

import { nodesOnBoard } from './boards.js';
import type { Flow } from './flow.js';
import { JUMPERED_ADDRESSES, partsOfKind } from './parts.js';
import { partsOf } from './wiring.js';

/** Each address once, the lowest first. */
export function i2cAddressesOn(flow: Flow, boardName: string | undefined): number[] {
  const addresses = nodesOnBoard(flow, boardName).flatMap((node) => {
    const definition = flow.definitionOf(node);
    const settings = definition?.i2cAddress && flow.settingsOf(node);
    return (settings && definition.i2cAddress?.(settings)) ?? [];
  });
  return [...new Set(addresses)].sort((first, second) => first - second);
}

/** Where no backpack is looked for, since another device there would get the LCD's text. */
export function notBackpacksOn(flow: Flow, boardName: string | undefined): number[] {
  const hasJumpers = partsOfKind(partsOf(flow, boardName), 'lcd').some((lcd) => lcd.hasJumpers);
  return [...new Set([...(hasJumpers ? [] : JUMPERED_ADDRESSES), ...i2cAddressesOn(flow, boardName)])];
}
