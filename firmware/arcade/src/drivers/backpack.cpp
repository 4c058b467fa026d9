#include "backpack.h"

#include "lcd.h"
#include "timer.h"
#include "twi.h"

// The backpack's pins. The upper four carry a nibble.
#define PIN_RS 0x01  // high for a character, low for a command
#define PIN_RW 0x02  // low for writing
#define PIN_E 0x04   // the controller takes the nibble when this falls
#define PIN_LIGHT 0x08

#define BUS_BYTES_PER_WRITE 5
#define CHECK_EVERY_MS 250
#define RETRY_MS 500

// It comes with either of two chips. Its three jumpers take up to 7 off the chip's address.
#define PCF8574 0x27
#define PCF8574A 0x3F
#define PLACES 16
#define PLACES_WITHOUT_JUMPERS 0b11

// Each spell of writing follows a check, since any write hides that the power was lost.
enum State : uint8_t { RESTING, CHECKING, WRITING };
enum Presence : uint8_t { UNKNOWN, PRESENT, ABSENT };

static State state;
static Presence presence;
static uint8_t place;     // in the order of the search
static uint16_t avoided;  // a bit for each place
static TwiTransfer transfer;
static uint8_t control_pins, pins_read;

// A pause counts from the moment when the bus has sent everything.
static uint16_t next_pause_ms;
static Timer pause, next_check;

static uint8_t address_at(uint8_t a_place) { return (a_place % 2 ? PCF8574A : PCF8574) - a_place / 2; }

static bool is_pausing() {
  if (next_pause_ms > 0) {
    if (twi_is_busy()) return true;
    timer_start(&pause, next_pause_ms);
    next_pause_ms = 0;
  }
  return timer_is_running(&pause);
}

static void send(uint8_t pins) {
  transfer.answer_length = 0;
  twi_stream(&transfer, pins | control_pins);
}

static void set_control_pin(uint8_t pin, bool is_high) {
  control_pins = is_high ? control_pins | pin : control_pins & ~pin;
  send(0);
}

// Two bus bytes take 180 us, so the 37 us of an ordinary command need no wait.
static void send_nibble(uint8_t upper_half) {
  send(upper_half | PIN_E);
  send(upper_half);
}

static void write_a_little() {
  const LcdWrite write = lcd_take_write();
  if (write.kind == LCD_NOTHING) return;
  if (write.kind == LCD_LIGHT) return set_control_pin(PIN_LIGHT, write.value);
  // RS has to be steady before E rises. A nibble may be the first thing that the pins get.
  const bool is_character = write.kind == LCD_CHARACTER;
  if (write.kind == LCD_NIBBLE || is_character != (control_pins & PIN_RS)) set_control_pin(PIN_RS, is_character);
  send_nibble(write.value & 0xF0);
  if (write.kind != LCD_NIBBLE) send_nibble(write.value << 4);
  next_pause_ms = write.wait_ms;
}

// A check only reads the pins.
static void start_check() {
  transfer.address = address_at(place);
  transfer.answer = &pins_read;
  transfer.answer_length = 1;
  transfer.has_failed = avoided >> place & 1;
  if (!transfer.has_failed) twi_start(&transfer);
  state = CHECKING;
}

static __attribute__((noinline)) void start_again() {
  state = RESTING;
  lcd_restart();
}

static BackpackEvent after_failure() {
  start_again();
  if (presence == PRESENT) presence = UNKNOWN;
  if (++place < PLACES) return BACKPACK_NO_NEWS;

  place = 0;
  next_pause_ms = RETRY_MS;
  const bool is_news = presence != ABSENT;
  presence = ABSENT;
  return is_news ? BACKPACK_MISSING : BACKPACK_NO_NEWS;
}

static BackpackEvent after_check() {
  BackpackEvent event = presence == PRESENT ? BACKPACK_NO_NEWS : BACKPACK_FOUND;
  presence = PRESENT;
  state = WRITING;
  // So that a loose wire does not send the text to some other device.
  avoided |= ~(1 << place | PLACES_WITHOUT_JUMPERS);
  // A PCF8574 powers up with all pins high, and we always leave these two low.
  if (pins_read & (PIN_RW | PIN_E)) {
    // The controller has forgotten its settings, and may not be listening yet.
    if (lcd_is_started()) event = BACKPACK_LOST_POWER;
    start_again();
    send(0);
    next_pause_ms = HD44780_POWER_UP_MS;
  }
  return event;
}

static BackpackEvent take_a_step() {
  if (is_pausing()) return BACKPACK_NO_NEWS;
  if (state == RESTING) {
    if (twi_is_busy() || (!lcd_has_work() && timer_is_running(&next_check))) return BACKPACK_NO_NEWS;
    start_check();
  }
  if (state == CHECKING && twi_is_busy()) return BACKPACK_NO_NEWS;
  if (transfer.has_failed) return after_failure();

  const BackpackEvent event = state == CHECKING ? after_check() : BACKPACK_NO_NEWS;
  if (state != WRITING) return event;
  if (twi_room() >= BUS_BYTES_PER_WRITE) write_a_little();
  if (!lcd_has_work() && !twi_is_busy() && !transfer.has_failed) {
    state = RESTING;
    timer_start(&next_check, CHECK_EVERY_MS);
  }
  return event;
}

void backpack_begin() {
  twi_begin();
  presence = UNKNOWN;
  place = avoided = 0;
  start_again();
  lcd_set_state(LCD_SENDING);
}

void backpack_avoid(uint8_t address) {
  const uint8_t is_a_version = address > PCF8574;
  const uint8_t jumpers = address_at(is_a_version) - address;
  if (jumpers < PLACES / 2) avoided |= 1 << (2 * jumpers + is_a_version);
}

// Kept out of loop(), where its copy would take more flash.
__attribute__((noinline)) BackpackEvent backpack_poll() {
  const BackpackEvent event = take_a_step();
  lcd_set_state(presence == ABSENT ? LCD_ABSENT : state == RESTING ? LCD_RESTING : LCD_SENDING);
  return event;
}

uint8_t backpack_address() { return transfer.address; }
