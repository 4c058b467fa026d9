#include "exchange.h"

#include "line.h"
#include "pins.h"
#include "protocol.h"
#include "readings.h"
#include "reports.h"
#include "src/drivers/twi.h"

// Four bytes travel as a group of five: first their top bits, then the other seven bits of each.
#define GROUP_BYTES 4
#define GROUP_LENGTH 5

struct Header {
  uint8_t token, address, write_count, read_count;
};

enum Step : uint8_t { NONE, WAITING, RUNNING, REPLYING, ANSWERED };

static Step step;
static Header header;
static uint8_t request_check, next_group;
static uint8_t bytes[TWI_CAPACITY];  // those to write, and then those that were read
static TwiTransfer transfer;

static bool is_whole(const uint8_t *data, uint8_t length) {
  if (length <= sizeof(Header)) return false;
  const Header *given = (const Header *)data;
  const uint8_t groups = (given->write_count + GROUP_BYTES - 1) / GROUP_BYTES;
  return given->write_count <= TWI_CAPACITY && given->read_count <= TWI_CAPACITY &&
         length == sizeof(Header) + groups * GROUP_LENGTH + 1 && data[length - 1] == reports_check_of(data, length - 1);
}

static void start() {
  twi_begin();
  for (uint8_t i = 0; i < header.write_count; i++) twi_queue(bytes[i]);
  transfer.address = header.address;
  transfer.answer = bytes;
  transfer.answer_length = header.read_count;
  transfer.has_failed = false;
  twi_start(&transfer);
  step = RUNNING;
}

static void finish() {
  // While the bus is on, A4 and A5 can do nothing else.
  if (pins_mode_of(SDA) != MODE_I2C) twi_end();
  next_group = 0;
  step = REPLYING;
}

// One group in a report, so that a press never waits behind a long answer.
static void reply_a_little() {
  uint8_t data[2 + GROUP_LENGTH] = {header.token, transfer.has_failed ? (uint8_t)ARCADE_EXCHANGE_FAILED : next_group};
  for (uint8_t i = 0; i < GROUP_BYTES; i++) {
    const uint8_t value = bytes[next_group * GROUP_BYTES + i];
    data[2] |= (value >> 7) << i;
    data[3 + i] = value & 0x7F;
  }
  reports_send(ARCADE_EXCHANGE, data, sizeof data);
  if (transfer.has_failed || ++next_group * GROUP_BYTES >= header.read_count) step = ANSWERED;
}

void exchange_reset() { step = NONE; }

void exchange_request(const uint8_t *data, uint8_t length) {
  // A reset ends checked inputs, so a retry from before it is not carried out a second time.
  if (!readings_are_checked() || exchange_wants_bus() || !is_whole(data, length)) return;
  if (step != NONE && memcmp(&header, data, sizeof header) == 0 && request_check == data[length - 1]) {
    next_group = 0;
    step = REPLYING;
    return;
  }
  memcpy(&header, data, sizeof header);
  request_check = data[length - 1];
  for (uint8_t i = 0; i < header.write_count; i++) {
    const uint8_t *group = data + sizeof header + i / GROUP_BYTES * GROUP_LENGTH;
    bytes[i] = group[1 + i % GROUP_BYTES] | (bitRead(group[0], i % GROUP_BYTES) << 7);
  }
  step = WAITING;
}

void exchange_poll() {
  if (step == WAITING && !twi_is_busy()) start();
  else if (step == RUNNING && !twi_is_busy()) finish();
  if (step == REPLYING && line_is_ready()) reply_a_little();
}

bool exchange_wants_bus() { return step == WAITING || step == RUNNING; }
