// The ten best scores of each level, kept in EEPROM with three initials each. There is room for four
// levels; a score of a fifth gets no place, and the log says so. The log also lists all scores at
// power-up, and a level's scores after each change. The last 50 games are kept too, for handover.h.
#pragma once

#include "wait.h"

#define SCORES_MOST_NAME_CHARACTERS 16

#define HIGHER_IS_BETTER true
#define LOWER_IS_BETTER false

struct Standing {
  uint8_t place;  // from 1, or 0 if it is not among the ten best
  bool is_record;
};

// A game with another id starts with empty lists.
void scores_begin(bool higher_is_better, uint16_t game_id);
void scores_poll();

// All scores are then given in tenths, and the log writes 358 as 35.8.
void scores_use_tenths();

// Of equal scores the earlier ranks first. One that does not count gets no place.
Standing scores_save(int16_t level, int32_t score, bool counts, bool helped = false);
bool scores_are_saved();

// A wait for that, and its event test.
void wait_for_scores(Wait *wait);
bool scores_have_saved(Wait *wait);

// Names the last game; the first three characters are kept with its score. False, and the log says
// why, if there is no such game or this is no name.
bool scores_name(const char *name);

// An event test, and the whole name that it tells of.
bool scores_were_named();
const char *scores_last_name();

// A sketch with a game for two players calls these in place of scores_save() and scores_name().
// Player 1 is saved first. Saving player 2 waits for the EEPROM, for up to 70 ms.
void scores_save_player(uint8_t player, uint8_t players, int16_t level, int32_t score, bool counts,
                        bool helped = false);
Standing scores_standing_of(uint8_t player);
void scores_name_player(uint8_t player, const char *name);
uint8_t scores_named_player();
