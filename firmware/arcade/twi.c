#include "twi.h"

#include <util/atomic.h>
#include <util/twi.h>

#include "pins.h"

#define BUS_HZ 100000L
#define STALL_MS 30
#define PROCEED (_BV(TWINT) | _BV(TWEN) | _BV(TWIE))

static uint8_t buffer[TWI_CAPACITY];
static volatile uint8_t head, queued, received, stalled_ms;
static volatile bool busy;
static uint8_t device, to_read;
static volatile bool *failure;

static void finish(bool failed) {
  TWCR = _BV(TWINT) | _BV(TWEN) | _BV(TWSTO);
  // A stop raises no interrupt. It takes 10 us, or for ever on a held bus.
  for (uint8_t spins = 100; spins && TWCR & _BV(TWSTO); spins--) continue;
  if (failed) *failure = true;
  queued = 0;
  busy = false;
}

static void write_next(void) {
  if (queued) {
    TWDR = buffer[head];
    head = (head + 1) % TWI_CAPACITY;
    queued--;
    TWCR = PROCEED;
  } else if (to_read) {
    TWCR = PROCEED | _BV(TWSTA);
  } else {
    finish(false);
  }
}

static void read_next(void) { TWCR = received + 1 < to_read ? PROCEED | _BV(TWEA) : PROCEED; }

ISR(TWI_vect) {
  const uint8_t status = TW_STATUS;
  stalled_ms = 0;
  if (status == TW_MT_DATA_ACK || status == TW_MT_SLA_ACK) {
    write_next();
  } else if (status == TW_START || status == TW_REP_START) {
    TWDR = device << 1 | (to_read && !queued ? TW_READ : TW_WRITE);
    TWCR = PROCEED;
  } else if (status == TW_MR_SLA_ACK) {
    read_next();
  } else if (status == TW_MR_DATA_ACK) {
    buffer[received++] = TWDR;
    read_next();
  } else if (status == TW_MR_DATA_NACK) {
    buffer[received++] = TWDR;
    finish(false);
  } else {
    finish(true);
  }
}

static void abort_transfer(void) {
  TWCR = 0;
  if (busy) *failure = true;
  queued = 0;
  busy = false;
}

// A device that was cut off in mid-byte holds SDA until it has had its nine clocks.
static void clock_out(void) {
  for (uint8_t i = 0; i < 9 && !digitalRead(SDA); i++) {
    digitalWrite(SCL, LOW);
    pinMode(SCL, OUTPUT);
    delayMicroseconds(5);
    pinMode(SCL, INPUT_PULLUP);
  }
}

void twi_begin(void) {
  pins_set_mode(SDA, MODE_I2C);
  pins_set_mode(SCL, MODE_I2C);
  TWBR = (F_CPU / BUS_HZ - 16) / 2;
}

void twi_end(void) { abort_transfer(); }

void twi_poll(uint8_t elapsed_ms) {
  if (!busy || !elapsed_ms || ++stalled_ms < STALL_MS) return;
  abort_transfer();
  clock_out();
}

bool twi_busy(void) { return busy; }

uint8_t twi_room(void) { return TWI_CAPACITY - queued; }

void twi_queue(uint8_t byte) {
  ATOMIC_BLOCK(ATOMIC_FORCEON) { buffer[(uint8_t)(head + queued++) % TWI_CAPACITY] = byte; }
}

void twi_start(uint8_t address, uint8_t read_count, volatile bool *failed) {
  if (busy) return;
  device = address;
  to_read = read_count;
  failure = failed;
  received = stalled_ms = 0;
  busy = true;
  TWCR = PROCEED | _BV(TWSTA);
}

uint8_t twi_received(uint8_t index) { return buffer[index]; }
