#include "minefield.h"

#include "events.h"
#include "mine_layout.h"
#include "screen.h"

// The LCD gets one character in each pass, so a pass is kept short while it is drawn.
#define STEPS_IN_A_PASS 16
#define STEPS_WHILE_DRAWING 1

enum State : uint8_t { NO_GAME, THINKING, THINKING_LONG, LAID };

static State state;
static Wait *laying;
static DotSet probed;
static uint8_t probed_count;
static uint32_t started_ms;

void field_poll() {
  // millis() stands still in power-down, and a game's time must count its sleep too.
  if (field_is_in_play()) events_need_clock();
  if (!field_is_being_laid()) return;
  events_need_pass();
  const uint8_t steps = screen_is_drawn() ? STEPS_IN_A_PASS : STEPS_WHILE_DRAWING;
  for (uint8_t step = 0; step < steps && state != LAID; step++) {
    if (mine_layout_step()) state = LAID;
  }
  if (state == LAID) started_ms = millis();
}

void field_lay_mines(Wait *wait, uint8_t mine_count, uint8_t first_dot) {
  field_end();
  laying = wait;
  wait_for_something(wait);
  wait_outlast_phase(wait);
  state = THINKING;
  started_ms = millis();
  probed = {};
  probed_count = 0;
  mine_layout_begin(mine_count, first_dot);
}

bool field_is_being_laid() { return state == THINKING || state == THINKING_LONG; }

bool field_takes_long(Wait *wait, uint16_t ms) {
  if (!wait_is_running(wait) || state != THINKING || millis() - started_ms < ms || !event_may_fire()) return false;
  state = THINKING_LONG;
  return true;
}

bool field_is_laid(Wait *wait) { return wait_ends_if(wait, state == LAID); }

bool field_is_in_play() { return state != NO_GAME; }

void field_end() {
  if (laying) wait_stop(laying);
  state = NO_GAME;
}

bool field_has_mine(uint8_t dot) { return dots_have(&mine_layout, dot); }

uint8_t field_mines_near(uint8_t dot) {
  uint8_t count = 0;
  for (uint8_t other = 0; other < dots_count(); other++) {
    count += other != dot && field_has_mine(other) && dots_touch(dot, other);
  }
  return count;
}

const char *field_mine_names(char *buffer) {
  char *end = buffer;
  for (uint8_t dot = 0; dot < dots_count(); dot++) {
    if (!field_has_mine(dot)) continue;
    if (end > buffer) *end++ = ' ';
    *end++ = dot_letter(dot);
    *end++ = dot_digit(dot);
  }
  *end = '\0';
  return buffer;
}

void field_mark_probed(uint8_t dot) {
  probed_count += !dots_have(&probed, dot);
  dots_add(&probed, dot);
}

uint8_t field_probed_count() { return probed_count; }

float field_seconds() { return (millis() - started_ms + 50) / 100 / 10.0; }
