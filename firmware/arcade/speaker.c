#include "speaker.h"

#include "pins.h"

#define SLOWEST_CLOCK 7
#define FASTEST_CLOCK 3  // any faster, and the interrupt could starve the loop
#define LOWEST_TOP 30

static volatile uint8_t *toggle_register;
static uint8_t pin, mask;
static uint16_t left_ms;

// Writing a one to a PIN register toggles the output.
ISR(TIMER2_COMPA_vect) { *toggle_register = mask; }

void speaker_stop(void) {
  if (!TIMSK2) return;
  TIMSK2 = 0;
  TCCR2A = _BV(WGM20);  // as the Arduino core sets it
  TCCR2B = _BV(CS22);
  pins_write(pin, LOW);
}

void speaker_play(const uint8_t *data) {
  speaker_stop();
  const uint8_t top = join_7bit(data + 2);
  if (!pins_has_mode(data[0], MODE_OUTPUT) || data[1] < FASTEST_CLOCK || top < LOWEST_TOP) return;
  pin = data[0];
  toggle_register = portInputRegister(digitalPinToPort(pin));
  mask = digitalPinToBitMask(pin);
  left_ms = join_7bit(data + 4);
  TCCR2A = _BV(WGM21);
  OCR2A = top;
  TCNT2 = 0;
  TCCR2B = data[1] & SLOWEST_CLOCK;
  TIMSK2 = _BV(OCIE2A);
}

void speaker_poll(uint8_t elapsed_ms) {
  if (count_down(&left_ms, elapsed_ms)) speaker_stop();
}
