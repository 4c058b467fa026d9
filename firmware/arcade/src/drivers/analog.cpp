#include "analog.h"

#define DEAD_BAND 4
#define ROUNDS_TO_SETTLE 26
#define FULL_SCALE 1023
#define NEVER_READ -100  // outside the dead band of any reading

// Sets of channels: all that are read, those still to be read in this interval, and those that
// are owed an event.
static uint8_t watched, due, owed;

static int16_t values[ANALOG_CHANNELS];
static uint16_t interval_ms = ANALOG_DEFAULT_INTERVAL_MS;
static uint16_t round_started_ms;

// The lowest and the highest reading in this stretch of time, counted from the channel's value.
static int8_t lowest[ANALOG_CHANNELS], highest[ANALOG_CHANNELS];
static uint8_t rounds_in_stretch;
static bool tells_every_sample;

// Gives the step to where the readings have settled, or 0 if they have not left the old value.
static int8_t settled_step(uint8_t channel, int8_t step) {
  int8_t &low = lowest[channel], &high = highest[channel];
  if (rounds_in_stretch == 0 || step < low) low = step;
  if (rounds_in_stretch == 0 || step > high) high = step;
  const int8_t half_spread = (high - low) / 2;
  const bool is_clear = low > half_spread || -high > half_spread;
  return rounds_in_stretch == ROUNDS_TO_SETTLE - 1 && is_clear ? (low + high) / 2 : 0;
}

static AnalogEvent sample(uint8_t channel) {
  const int16_t reading = analogRead(channel);
  int16_t step = reading - values[channel];
  if (tells_every_sample || abs(step) > DEAD_BAND || (step != 0 && (reading == 0 || reading == FULL_SCALE))) {
    lowest[channel] = highest[channel] = 0;
  } else {
    step = settled_step(channel, step);
  }
  values[channel] += step;
  const bool moved = step != 0 || tells_every_sample;

  const bool is_owed = bitRead(owed, channel);
  bitClear(owed, channel);
  bitClear(due, channel);
  return {moved || is_owed, channel, (uint16_t)values[channel]};
}

void analog_watch(uint8_t channel) {
  if (!bitRead(watched, channel)) values[channel] = NEVER_READ;
  bitSet(watched, channel);
  bitSet(due, channel);
  bitSet(owed, channel);
}

void analog_ignore(uint8_t channel) {
  bitClear(watched, channel);
  bitClear(due, channel);
}

void analog_set_interval(uint16_t ms) {
  interval_ms = ms;
  round_started_ms = millis();
}

void analog_tell_every_sample(bool is_on) { tells_every_sample = is_on; }

AnalogEvent analog_poll() {
  const uint16_t waited_ms = watched ? millis() - round_started_ms : 0;
  if (waited_ms >= interval_ms) {
    // A late round does not move the next, but missed ones are not made up for.
    round_started_ms += waited_ms - interval_ms < interval_ms ? interval_ms : waited_ms;
    if (!due) due = watched;
    if (++rounds_in_stretch == ROUNDS_TO_SETTLE) rounds_in_stretch = 0;
  }
  // One channel in a pass, since a reading takes 0.11 ms.
  for (uint8_t channel = 0; due; channel++) {
    if (bitRead(due, channel)) return sample(channel);
  }
  return {false, 0, 0};
}

uint16_t analog_value(uint8_t channel) { return values[channel]; }

uint8_t analog_watched() { return watched; }
