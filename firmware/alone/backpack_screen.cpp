#include "backpack_screen.h"

#include "../drivers/backpack.h"
#include "../drivers/twi.h"
#include "log.h"

void backpack_screen_begin(uint8_t columns, uint8_t rows) {
  screen_begin(columns, rows);
  backpack_begin();
}

void backpack_screen_poll() {
  if (!screen_prepare()) return;
  twi_poll();
  if (backpack_poll() == BACKPACK_MISSING) fail("no LCD answers; check its wires on A4 and A5");
}
