// Digital inputs. A change is reported at once, and the pin is then ignored while it bounces.
#pragma once

#include "util.h"

void inputs_reset(void);
void inputs_poll(uint8_t elapsed_ms);
void inputs_watch(uint8_t pin, uint8_t mode);
void inputs_report(uint8_t port, bool enabled);

// Chooses the pins whose change interrupts the chip.
void inputs_interrupt_on(PinSet pins);
PinSet inputs_watched(void);

// True when a pin has changed since the last poll.
bool inputs_pending(void);
bool inputs_bouncing(void);
bool inputs_any_pressed(void);

// The pins that have changed since the last call, and those of them that were pressed:
// went low if they have a pull-up, and high if not.
typedef struct {
  PinSet changed;
  PinSet pressed;
} Edges;
Edges inputs_take_edges(void);

uint16_t inputs_digest(uint16_t digest);
