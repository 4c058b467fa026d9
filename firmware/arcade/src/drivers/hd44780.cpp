#include "hd44780.h"

#define CLEAR 0x01
#define CURSOR_MOVES_RIGHT 0x06
#define DISPLAY_ON 0x0C
#define FOUR_BITS 0x20
#define TWO_LINES 0x08
#define EIGHT_BITS 0x30
#define SET_GLYPH_ADDRESS 0x40
#define SET_CELL_ADDRESS 0x80

#define LINE_LENGTH 40
#define SECOND_LINE 0x40

// The datasheet's "initializing by instruction", which works from any state. The waits are the
// datasheet's, and 2 ms more, since millis() may jump by that much.
static const LcdWrite START[HD44780_START_COMMANDS] PROGMEM = {
    {LCD_NIBBLE, EIGHT_BITS, 7},
    {LCD_NIBBLE, EIGHT_BITS, 0},
    {LCD_NIBBLE, EIGHT_BITS, 0},
    {LCD_NIBBLE, FOUR_BITS, 0},
    {LCD_COMMAND, FOUR_BITS | TWO_LINES, 0},
    {LCD_COMMAND, DISPLAY_ON, 0},
    {LCD_COMMAND, CURSOR_MOVES_RIGHT, 0},
    {LCD_COMMAND, CLEAR, 4},
    {LCD_COMMAND, SET_GLYPH_ADDRESS | HD44780_GLYPH_ROWS, 0},  // the first row of glyph 1
};

LcdWrite hd44780_start_step(uint8_t step) {
  if (step < HD44780_START_COMMANDS) {
    const LcdWrite *start = &START[step];
    return {(LcdWriteKind)pgm_read_byte(&start->kind), pgm_read_byte(&start->value), pgm_read_byte(&start->wait_ms)};
  }
  // The remaining steps draw the bars, a row of five dots each.
  const uint8_t columns = 1 + (uint8_t)(step - HD44780_START_COMMANDS) / HD44780_GLYPH_ROWS;
  return {LCD_CHARACTER, (uint8_t)(0b11111 ^ (0b11111 >> columns)), 0};
}

LcdWrite hd44780_move_to(uint8_t cell) {
  const uint8_t address = cell < LINE_LENGTH ? cell : SECOND_LINE + cell - LINE_LENGTH;
  return {LCD_COMMAND, (uint8_t)(SET_CELL_ADDRESS | address), 0};
}
