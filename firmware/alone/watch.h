// Answers an arcade that watches this board over the serial line. The arcade asks with single
// letters, and each answer is a line of the log. With no arcade, nothing is asked and nothing is said.
#pragma once

#include "../drivers/board.h"

// Each is asked for with a letter, from "h" on. A bootloader takes none of these for a command.
enum Ask : uint8_t {
  ASK_PINS,
  ASK_FIRST_CELLS,
  ASK_LAST_CELLS,
  ASK_POTS,
  ASK_BOARD_ID = 'm' - 'h',
  ASK_GAME,
  ASK_NAME,
};

// The name tells the arcade which game this is, and whether the flow has changed since.
#define watch_begin(name) watch_begin_as(PSTR(name))

void watch_begin_as(PGM_P name);
void watch_poll();

// True for 2 s after each question. The chip does not power down meanwhile, or it would miss the next.
bool watch_is_on();

// True once for each such question, when there is time to answer it and room in the log. It is a
// macro, so that it costs next to no time while nothing is asked.
#define watch_asks_for(ask) ((watch_questions & bit(ask)) && watch_take_question(bit(ask)))

extern uint8_t watch_questions;  // a bit for each Ask
bool watch_take_question(uint8_t question);

// The number of an order such as "12!", once. 0 if there is no order with this sign.
uint32_t watch_take_order(char sign);

// While the board is watched, it tells the flow's variables again and again, for the score screen.
// Each has its turn, counted from 0, and gets it when the log is empty. The last turn ends the list.
bool watch_wants_value(uint8_t turn);
void watch_end_values();
