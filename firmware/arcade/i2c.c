#include "i2c.h"

#include "analog.h"
#include "power.h"
#include "serial.h"
#include "twi.h"

#define ACTION_BITS 0x18
#define ACTION_WRITE 0x00
#define ACTION_READ 0x08
#define ACTION_STOP 0x18
#define TEN_BIT_ADDRESS 0x20
#define REPEATED_START 0x40
#define REPEAT_COUNT 8

typedef struct {
  uint8_t address;
  uint8_t reg;
  uint8_t count : 6;  // zero in a free slot
  bool has_reg : 1;
  bool restarts : 1;
} Read;

static enum { IDLE, WRITING, POINTING, READING, REPLYING } __attribute__((packed)) step;
static Read current, repeats[REPEAT_COUNT];
static uint8_t next_repeat = REPEAT_COUNT, read_delay_ms;
static uint16_t delay_left_ms;
static bool is_enabled, is_waiting;
static volatile bool failed;

static void start(uint8_t next_step, uint8_t read_count) {
  step = next_step;
  failed = false;
  twi_start(current.address, read_count, &failed);
}

static void start_read(Read read) {
  current = read;
  delay_left_ms = read_delay_ms;
  if (read.has_reg) twi_queue(read.reg);
  if (read.has_reg && !read.restarts) start(POINTING, 0);
  else start(READING, read.count);
}

static bool write_received(uint8_t index) {
  if (step == REPLYING && !failed && index < current.count) {
    serial_write_14bit(twi_received(index));
    return true;
  }
  step = IDLE;
  return false;
}

static void start_reply(void) {
  step = REPLYING;
  serial_begin_sysex(I2C_REPLY);
  serial_write_14bit(current.address);
  serial_write_14bit(current.reg);
  serial_stream(write_received);
}

static void start_repeat(void) {
  const Read read = repeats[next_repeat++];
  if (read.count) start_read(read);
}

static void remember(Read read) {
  for (Read *slot = repeats; slot < repeats + REPEAT_COUNT; slot++) {
    if (slot->count) continue;
    *slot = read;
    return;
  }
}

static void forget(uint8_t address) {
  for (Read *slot = repeats; slot < repeats + REPEAT_COUNT; slot++)
    if (slot->address == address) slot->count = 0;
}

void i2c_reset(void) {
  twi_end();
  memset(repeats, 0, sizeof repeats);
  step = IDLE;
  is_enabled = is_waiting = false;
}

void i2c_poll(uint8_t elapsed_ms) {
  if (!is_enabled) return;
  if (next_repeat == REPEAT_COUNT && analog_interval_began() && power_is_awake())
    for (uint8_t i = 0; i < REPEAT_COUNT; i++)
      if (repeats[i].count) next_repeat = 0;
  if (twi_busy()) return;

  if (step == WRITING) step = IDLE;
  else if (step == POINTING && count_down(&delay_left_ms, elapsed_ms)) start(READING, current.count);
  else if (step == READING && serial_ready()) start_reply();
  else if (step == IDLE && !is_waiting && next_repeat < REPEAT_COUNT) start_repeat();
}

void i2c_configure(uint16_t read_delay_us) {
  read_delay_ms = read_delay_us ? read_delay_us / 1000 + 2 : 0;  // never short of what was asked
  is_enabled = true;
  twi_begin();
}

bool i2c_request(const uint8_t *data, uint8_t length) {
  const uint8_t address = data[0], flags = data[1], action = flags & ACTION_BITS;
  if (!is_enabled || flags & TEN_BIT_ADDRESS) return true;
  is_waiting = step > WRITING || twi_busy();
  if (is_waiting) return false;

  if (action == ACTION_WRITE) {
    for (uint8_t i = 2; i + 1 < length && twi_room(); i += 2) twi_queue(join_7bit(data + i));
    current.address = address;
    start(WRITING, 0);
  } else if (action == ACTION_STOP) {
    forget(address);
  } else if (length == 4 || length == 6) {
    const uint16_t count = join_7bit(data + length - 2);
    const bool has_reg = length == 6;
    const Read read = {address, has_reg ? join_7bit(data + 2) : 0, min(count, TWI_CAPACITY),
                       has_reg, flags & REPEATED_START};
    if (action == ACTION_READ) start_read(read);
    else remember(read);
  }
  return true;
}

bool i2c_wants_bus(void) { return step != IDLE || is_waiting || next_repeat < REPEAT_COUNT; }
