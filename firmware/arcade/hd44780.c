#include "hd44780.h"

#include "twi.h"

#define PIN_RS 0x01
#define PIN_E 0x04
#define PIN_LIGHT 0x08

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

static uint8_t device, control_pins;
static volatile bool failed;

static void send(uint8_t pins) {
  twi_queue(pins);
  // The interrupt may have sent the byte and ended the transfer already.
  if (twi_room() < TWI_CAPACITY) twi_start(device, 0, &failed);
}

// Two bus bytes take 180 us, so the 37 us of an ordinary command need no wait.
static void send_nibble(uint8_t high_nibble) {
  send(high_nibble | control_pins | PIN_E);
  send(high_nibble | control_pins);
}

static void send_byte(uint8_t byte, uint8_t register_select) {
  // RS has to be steady before E rises.
  if ((control_pins & PIN_RS) != register_select) send(control_pins ^= PIN_RS);
  send_nibble(byte & 0xF0);
  send_nibble(byte << 4);
}

void hd44780_probe(uint8_t address) {
  device = address;
  failed = false;
  send(control_pins &= ~PIN_RS);
}

bool hd44780_failed(void) { return failed; }

// The datasheet's "initializing by instruction", which works from any state. Glyph n then
// becomes a bar of n columns. Each wait has 1 ms to spare for the clock's resolution.
uint8_t hd44780_start_step(uint8_t step) {
  static const uint8_t commands[] PROGMEM = {
      EIGHT_BITS,            EIGHT_BITS, EIGHT_BITS,         FOUR_BITS,  // a nibble each
      FOUR_BITS | TWO_LINES, DISPLAY_ON, CURSOR_MOVES_RIGHT, CLEAR,
      SET_GLYPH_ADDRESS | HD44780_GLYPH_ROWS};

  if (step >= sizeof commands) {
    const uint8_t glyph_row = step - sizeof commands;
    const uint8_t columns = glyph_row / HD44780_GLYPH_ROWS + 1;
    hd44780_write(0x1F << (ARCADE_LCD_BAR_GLYPHS - columns) & 0x1F);
    return 0;
  }
  const uint8_t command = pgm_read_byte(commands + step);
  if (step < 4) send_nibble(command);
  else send_byte(command, 0);
  return step == 0 ? 7 : command == CLEAR ? 4 : 0;
}

void hd44780_move_to(uint8_t cell) {
  send_byte(SET_CELL_ADDRESS | (cell < LINE_LENGTH ? cell : cell - LINE_LENGTH + SECOND_LINE), 0);
}

void hd44780_write(uint8_t code) { send_byte(code, PIN_RS); }

bool hd44780_is_lit(void) { return control_pins & PIN_LIGHT; }

void hd44780_toggle_light(void) { send(control_pins ^= PIN_LIGHT); }
