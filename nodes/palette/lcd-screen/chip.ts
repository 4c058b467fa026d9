import { list, looks, nameOf, word } from '../../compiler/c/tree.js';
import { chip, type ChipNode } from '../../compiler/chip-node.js';
import { boardOf } from '../../flow/boards.js';
import { hexOf } from '../../flow/hex.js';
import { i2cAddressesOn } from '../../flow/i2c.js';
import { LCD_LINES, LCD_SIZES, type LcdSize } from '../../flow/parts.js';
import definition from './definition.js';

function beginBackpack(node: ChipNode, { columns, rows }: LcdSize): void {
  const { flow } = node.pass;
  node.do('backpack_screen_begin', word(columns), word(rows));
  for (const address of i2cAddressesOn(flow, boardOf(flow, node.stored)))
    node.do('backpack_avoid', word(hexOf(address)));
}

function beginParallel(node: ChipNode, { columns, rows }: LcdSize, pins: number[]): void {
  const initial = list(pins.map((pin, index) => node.pin(pin, `LCD ${LCD_LINES[index]}`)));
  const table = node.global('pins', 'uint8_t', {
    name: 'LCD pins',
    scope: 'table',
    count: pins.length,
    initial,
  });
  node.do('parallel_screen_begin', word(columns), word(rows), nameOf(table));
}

export default chip(definition, (node, { size, wiring, pins }) => {
  const glass = LCD_SIZES[size];
  // Room for a full screen, so that a text can be changed by hand.
  node.pass.longestScreenText = Math.max(node.pass.longestScreenText, glass.columns * glass.rows);
  node.pass.needs(
    'screen',
    () => (wiring === 'parallel' ? beginParallel(node, glass, pins) : beginBackpack(node, glass)),
    { polls: [`${wiring}_screen_poll`], isQuiet: looks('screen_is_drawn', 'bool') },
  );
});
