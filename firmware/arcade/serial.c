#include "serial.h"

#define RING_BYTES 64
#define REPLY_ROOM 28

// The two counts run on and wrap, so their difference is what the ring holds.
typedef struct {
  volatile uint8_t added, taken;
  volatile uint8_t bytes[RING_BYTES];
} Ring;

static Ring incoming, outgoing;
static bool (*stream)(uint8_t index);
static uint8_t stream_index;

#define HELD(ring) ((uint8_t)(ring.added - ring.taken))

ISR(USART_RX_vect) {
  const uint8_t byte = UDR0;
  if (HELD(incoming) < RING_BYTES) incoming.bytes[incoming.added++ % RING_BYTES] = byte;
}

ISR(USART_UDRE_vect) {
  if (HELD(outgoing)) {
    UDR0 = outgoing.bytes[outgoing.taken++ % RING_BYTES];
    UCSR0A = _BV(U2X0) | _BV(TXC0);  // a one clears "transmit complete"
  } else {
    UCSR0B &= ~_BV(UDRIE0);
  }
}

static bool has_room(void) { return HELD(outgoing) <= RING_BYTES - REPLY_ROOM; }

void serial_begin(void) {
  UCSR0A = _BV(U2X0);
  UBRR0 = (F_CPU / 4 / ARCADE_BAUD - 1) / 2;
  UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);
}

void serial_poll(void) {
  if (!stream || !has_room() || stream(stream_index++)) return;
  stream = NULL;
  serial_end_sysex();
}

bool serial_has_input(void) { return HELD(incoming); }

uint8_t serial_read(void) {
  const uint8_t byte = incoming.bytes[incoming.taken % RING_BYTES];
  incoming.taken++;
  return byte;
}

bool serial_ready(void) { return !stream && has_room(); }

void serial_write(uint8_t byte) {
  outgoing.bytes[outgoing.added % RING_BYTES] = byte;
  outgoing.added++;
  UCSR0B |= _BV(UDRIE0);
}

void serial_write_14bit(uint16_t value) {
  serial_write(value & 0x7F);
  serial_write(value >> 7 & 0x7F);
}

void serial_begin_sysex(uint8_t command) {
  serial_write(START_SYSEX);
  serial_write(command);
}

void serial_end_sysex(void) { serial_write(END_SYSEX); }

void serial_send(uint8_t command, const uint8_t *data, uint8_t length) {
  serial_begin_sysex(command);
  while (length--) serial_write(*data++);
  serial_end_sysex();
}

void serial_send_sysex(uint8_t command, uint8_t value) { serial_send(command, &value, 1); }

void serial_stream(bool (*write_piece)(uint8_t index)) {
  stream = write_piece;
  stream_index = 0;
}

bool serial_drained(void) { return !stream && !HELD(outgoing) && UCSR0A & _BV(TXC0); }
