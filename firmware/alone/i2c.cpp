#include "i2c.h"

#include "../drivers/twi.h"

static TwiTransfer transfer;
static uint8_t answer[sizeof(int32_t)];

// A held bus ends this too, within 60 ms.
static void wait_for_bus() {
  while (twi_is_busy()) twi_poll();
}

// Place 0 is the highest byte.
static uint8_t answer_at(uint8_t place, ByteOrder order) {
  return answer[order == HIGH_BYTE_FIRST ? place : transfer.answer_length - 1 - place];
}

static int32_t with_lower_bytes(int32_t number, ByteOrder order) {
  for (uint8_t place = 1; place < transfer.answer_length; place++) number = number * 256 + answer_at(place, order);
  return number;
}

void i2c_prepare() {
  wait_for_bus();
  twi_begin();
}

void i2c_put(int32_t number, uint8_t length, ByteOrder order) {
  for (uint8_t i = 0; i < length; i++) twi_queue(number >> 8 * (order == HIGH_BYTE_FIRST ? length - 1 - i : i));
}

bool i2c_transfer(uint8_t address, uint8_t read_length) {
  transfer.address = address;
  transfer.answer = answer;
  transfer.answer_length = read_length;
  transfer.has_failed = false;
  twi_start(&transfer);
  wait_for_bus();
  return !transfer.has_failed;
}

int32_t i2c_unsigned(ByteOrder order) { return with_lower_bytes(answer_at(0, order), order); }

int32_t i2c_signed(ByteOrder order) { return with_lower_bytes((int8_t)answer_at(0, order), order); }
