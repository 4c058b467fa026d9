#include "analog.h"

#include "pins.h"
#include "serial.h"

#define DEAD_BAND 4  // covers a jitter of 2 counts either way
#define FULL_SCALE 1023
#define DEFAULT_INTERVAL_MS 19
#define NEVER_READ -100

// A bit per channel.
static uint8_t enabled_channels, due_channels, asked_channels;

static int16_t readings[NUM_ANALOG_INPUTS];
static uint16_t interval_ms, left_ms;
static bool interval_began;

static void sample(uint8_t channel, bool asked) {
  const int16_t reading = analogRead(channel);
  const int16_t step = reading - readings[channel];
  const bool moved = abs(step) > DEAD_BAND || (step && (reading == 0 || reading == FULL_SCALE));
  if (moved) readings[channel] = reading;
  if (!moved && !asked) return;
  serial_write(ANALOG_MESSAGE | channel);
  serial_write_14bit(readings[channel]);
}

void analog_reset(void) {
  enabled_channels = due_channels = 0;
  analog_set_interval(DEFAULT_INTERVAL_MS);
}

void analog_poll(uint8_t elapsed_ms) {
  interval_began = count_down(&left_ms, elapsed_ms);
  if (interval_began) {
    left_ms = interval_ms;
    if (!due_channels) due_channels = enabled_channels;
  }
  if (!due_channels || !serial_ready()) return;

  // One channel a pass, since a conversion takes 0.11 ms.
  uint8_t channel = 0, mask = 1;
  for (; !(due_channels & mask); mask <<= 1) channel++;
  if (enabled_channels & mask) sample(channel, asked_channels & mask);
  due_channels &= ~mask;
  asked_channels &= ~mask;
}

void analog_report(uint8_t channel, bool enabled) {
  if (channel >= NUM_ANALOG_INPUTS) return;
  const uint8_t mask = 1 << channel;
  if (!(enabled_channels & mask)) readings[channel] = NEVER_READ;
  enabled_channels &= ~mask;
  if (!enabled) return;
  enabled_channels |= mask;
  due_channels |= mask;
  asked_channels |= mask;
}

void analog_set_interval(uint16_t ms) { left_ms = interval_ms = max(ms, 1); }

bool analog_interval_began(void) { return interval_began; }

uint16_t analog_digest(uint16_t digest) { return digest_add(digest, enabled_channels); }
