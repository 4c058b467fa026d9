// Digital inputs. A change is reported at once, and the pin is then ignored while it bounces.
#pragma once

#include "util.h"

void inputs_reset(void);
void inputs_poll(uint8_t elapsed_ms);
void inputs_watch(uint8_t pin, uint8_t mode);
void inputs_report(uint8_t port, bool enabled);

// Chooses the pins whose change interrupts the chip, as a bit per pin.
void inputs_interrupt_on(uint32_t pins);
uint32_t inputs_watched(void);

// True when a pin has changed since the last poll.
bool inputs_pending(void);
bool inputs_bouncing(void);

// The pins that have changed since the last call, and those of them that were pressed:
// went low if they have a pull-up, and high if not.
typedef struct {
  uint32_t changed;
  uint32_t pressed;
} Edges;
Edges inputs_take_edges(void);

uint16_t inputs_digest(uint16_t digest);
