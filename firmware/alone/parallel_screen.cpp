#include "parallel_screen.h"

#include "../drivers/parallel.h"
#include "events.h"

void parallel_screen_begin(uint8_t columns, uint8_t rows, const uint8_t pins[]) {
  screen_begin(columns, rows);
  parallel_begin(pins);
}

void parallel_screen_poll() {
  if (screen_prepare() && parallel_poll()) events_need_pass();
}
