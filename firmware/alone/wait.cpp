#include "wait.h"

#include "events.h"
#include "log.h"
#include "watch.h"

enum Tick : uint8_t { NO_TICK, FIRST_TICK, MIDDLE_TICK, LAST_TICK };

static Wait *first_in_phase;

// The clock is read before the buttons are, so a press that was in time comes before its deadline.
static uint32_t now_ms;

static bool has_time_left(Wait *wait) { return now_ms - wait->started_ms < wait->length_ms; }

void wait_start(Wait *wait, uint32_t ms) {
  waits_read_clock();
  wait->started_ms = now_ms;
  wait->length_ms = ms;
  wait->last_tick = NO_TICK;
  wait->is_running = true;
  if (wait->is_in_phase) return;
  wait->is_in_phase = true;
  wait->next_in_phase = first_in_phase;
  first_in_phase = wait;
}

void wait_outlast_phase(Wait *wait) {
  if (!wait->is_in_phase) return;
  Wait **link = &first_in_phase;
  while (*link != wait) link = &(*link)->next_in_phase;
  *link = wait->next_in_phase;
  wait->is_in_phase = false;
}

void wait_stop(Wait *wait) { wait->is_running = false; }

bool wait_is_running(Wait *wait) { return wait->is_running; }

bool wait_is_over(Wait *wait) {
  if (!wait->is_running) return false;
  events_need_clock();
  const bool owes_tick = wait->last_tick == FIRST_TICK || wait->last_tick == MIDDLE_TICK;
  return wait_ends_if(wait, !owes_tick && !has_time_left(wait));
}

static Tick tick_due(Wait *wait, uint16_t every_ms) {
  if (wait->last_tick == NO_TICK) return FIRST_TICK;
  if (wait->last_tick == LAST_TICK) return NO_TICK;
  if (!has_time_left(wait)) return LAST_TICK;
  return (uint16_t)(now_ms - wait->ticked_ms) >= every_ms ? MIDDLE_TICK : NO_TICK;
}

bool wait_ticks(Wait *wait, uint16_t every_ms) {
  const Tick tick = wait->is_running ? tick_due(wait, every_ms) : NO_TICK;
  if (tick == NO_TICK || !event_may_fire()) return false;
  if (tick == FIRST_TICK && watch_is_on()) {
    log_number(wait->is_in_phase ? PSTR("countdown ") : PSTR("clock "), wait->length_ms);
  }
  wait->last_tick = tick;
  wait->ticked_ms = tick == MIDDLE_TICK ? wait->ticked_ms + every_ms : now_ms;
  return true;
}

float wait_share_left(Wait *wait) {
  if (!wait->is_running) return 0;
  if (wait->last_tick == FIRST_TICK && wait->ticked_ms == (uint16_t)now_ms) return 1;
  if (!has_time_left(wait)) return 0;
  return (float)(wait->length_ms - (now_ms - wait->started_ms)) / wait->length_ms;
}

int32_t ms_since(uint32_t start_ms) {
  const uint32_t ms = millis() - start_ms;
  return ms > INT32_MAX ? INT32_MAX : ms;
}

bool wait_ends_if(Wait *wait, bool is_done) {
  if (!wait->is_running || !is_done || !event_may_fire()) return false;
  wait_stop(wait);
  return true;
}

void waits_read_clock() { now_ms = millis(); }

void waits_end_phase() {
  for (Wait *wait = first_in_phase; wait; wait = wait->next_in_phase) {
    wait->is_running = false;
    wait->is_in_phase = false;
  }
  first_in_phase = NULL;
}
