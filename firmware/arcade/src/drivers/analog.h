// Potentiometers and other analog inputs. Their readings jitter by a count or two, so a new value
// counts only when it is more than 4 counts from the last one, or at an end of the scale. A smaller
// step counts once it has lasted for half a second, and stands clear of the jitter in that time.
#pragma once

#include "board.h"

// Channel n is pin An. Only a Nano has A6 and A7.
#define ANALOG_CHANNELS 8
#define ANALOG_DEFAULT_INTERVAL_MS 19

struct AnalogEvent {
  bool happened;
  uint8_t channel;
  uint16_t value;  // 0 to 1023
};

// Reads the channel from now on. Each call is followed by an event, even if nothing has moved.
void analog_watch(uint8_t channel);
void analog_ignore(uint8_t channel);
void analog_set_interval(uint16_t ms);

// With this, each reading is an event, jitter and all.
void analog_tell_every_sample(bool is_on);

AnalogEvent analog_poll();

// As of the channel's last event.
uint16_t analog_value(uint8_t channel);

// Bit n stands for channel n.
uint8_t analog_watched();
