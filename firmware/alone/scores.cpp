#include "scores.h"

#include "events.h"
#include "handover.h"
#include "log.h"
#include "logbook.h"
#include "ranking.h"
#include "watch.h"

#define SCORE_TEXT_SIZE sizeof "-214748364.8"

static bool uses_tenths, has_last_game, is_score_unlogged, is_last_kept;
static int32_t last_score;
static int16_t last_level;
static Ranking *last_ranking;
static uint8_t last_place;
static char last_name[SCORES_MOST_NAME_CHARACTERS + 1];
static uint8_t untold_namings;

// The rankings that are still to be logged, a bit for each, and how far the one in hand has got.
static uint8_t unlogged, logged_ranking, logged_places;

static const char *score_text(char buffer[SCORE_TEXT_SIZE], int32_t score) {
  if (!uses_tenths) return ltoa(score, buffer, 10);
  buffer[0] = '-';
  char *end = strchr(ultoa(labs(score) / 10, buffer + (score < 0), 10), '\0');
  *end++ = '.';
  utoa(labs(score) % 10, end, 10);
  return buffer;
}

static NOT_INLINED void log_last_score() {
  char text[SCORE_TEXT_SIZE];
  is_score_unlogged = false;
  log_line("score %s, level %d, place %d", score_text(text, last_score), last_level, last_place);
  if (is_last_kept && watch_is_on()) log_line("kept as game %lu", (uint32_t)logbook.last_game);
}

static void log_soon(const Ranking *ranking) {
  const uint8_t index = ranking - rankings;
  bitSet(unlogged, index);
  if (index == logged_ranking) logged_places = 0;
}

static NOT_INLINED void log_next_place() {
  const Ranking *ranking = &rankings[logged_ranking];
  if (bitRead(unlogged, logged_ranking) && logged_places < ranking->count) {
    Slot slot;
    slots_read(ranking->slots[logged_places++], &slot);
    char text[SCORE_TEXT_SIZE];
    log_line("level %d #%d: %s %.3s", ranking->level, logged_places, score_text(text, slot.score),
             slot.initials[0] ? slot.initials : "-");
  } else {
    bitClear(unlogged, logged_ranking);
    logged_ranking = (logged_ranking + 1) % RANKING_LEVELS;
    logged_places = 0;
  }
}

// Trims the name, and makes each run of white space one space. Returns what is wrong with it, or NULL.
static PGM_P clean_name(char *clean, const char *name) {
  uint8_t length = 0;
  for (; *name; name++) {
    if (isspace(*name) && (length == 0 || isspace(name[1]) || !name[1])) continue;
    if (iscntrl(*name) && !isspace(*name)) return PSTR("a name has no control characters");
    if (length == SCORES_MOST_NAME_CHARACTERS) return PSTR("the name is too long");
    clean[length++] = isspace(*name) ? ' ' : *name;
  }
  clean[length] = '\0';
  return length > 0 ? NULL : PSTR("the name is empty");
}

void scores_begin(bool higher_is_better, uint16_t game_id) {
  logbook.rules = higher_is_better ? game_id : game_id | RULES_LOWER_IS_BETTER;
  ranking_begin(higher_is_better);
  unlogged = bit(RANKING_LEVELS) - 1;
}

void scores_use_tenths() {
  uses_tenths = true;
  logbook.rules |= RULES_IN_TENTHS;
}

void scores_poll() {
  if (events_are_urgent()) return;
  if (is_score_unlogged) return log_last_score();
  slots_poll();
  if (!unlogged && watch_is_on()) handover_poll();
  if (!unlogged) return;
  events_need_clock();
  if (!slots_are_written()) return;
  if (ranking_load_next()) return events_need_pass();
  // The list gives way to all other lines, and so never fills the log.
  if (log_is_empty()) log_next_place();
}

// Among the best, if it has a ranking, and among the last 50. Returns its place.
static NOT_INLINED uint8_t keep_last_game(bool counts, bool helped) {
  Slot game = {0, (SlotScore)last_score, 0, counts, helped, (uint16_t)last_level, ""};
  logbook_number(&game);
  const uint8_t place = last_ranking ? ranking_add(last_ranking, &game) : 0;
  logbook_keep(&game);
  return place;
}

Standing scores_save(int16_t level, int32_t score, bool counts, bool helped) {
  while (ranking_load_next()) continue;  // only a game that ends right at power-up finds any left
  if (is_score_unlogged) log_last_score();
  has_last_game = true;
  last_score = score;
  last_level = level;
  const bool fits_slot = score == (SlotScore)score && (uint16_t)level <= SLOT_MOST_LEVEL;
  is_last_kept = fits_slot && logbook.last_game < SLOT_MOST_NUMBER;
  last_ranking = counts ? ranking_of(level) : NULL;
  last_place = is_last_kept ? keep_last_game(counts, helped) : 0;
  is_score_unlogged = true;
  if (!is_last_kept) fail("the game does not fit the EEPROM");
  else if (counts && !last_ranking) fail("no place, since four other levels have the lists");
  if (last_place > 0) log_soon(last_ranking);
  return {last_place, last_place == 1};
}

bool scores_are_saved() { return slots_are_written(); }

void wait_for_scores(Wait *wait) { wait_for_something(wait); }

bool scores_have_saved(Wait *wait) { return wait_ends_if(wait, scores_are_saved()); }

bool scores_name(const char *name) {
  char clean[sizeof last_name];
  PGM_P problem = clean_name(clean, name);
  if (!problem && !has_last_game) problem = PSTR("there is no game to name");
  if (problem) {
    log_flash_text(PSTR("error: "), problem);
    return false;
  }
  if (is_score_unlogged) log_last_score();
  strcpy(last_name, clean);
  log_text(PSTR("name: "), last_name);
  untold_namings++;
  if (last_place > 0) {
    ranking_name(last_ranking, last_place, last_name);
    log_soon(last_ranking);
  }
  return true;
}

bool scores_were_named() {
  if (untold_namings == 0 || !event_may_fire()) return false;
  untold_namings--;
  return true;
}

const char *scores_last_name() { return last_name; }

static uint8_t player_count, player_places[2], named_player;

// Says whom the next score or name belongs to.
static void log_player(uint8_t player) {
  if (is_score_unlogged) log_last_score();
  log_line("player %d of %d", player, player_count);
}

void scores_save_player(uint8_t player, uint8_t players, int16_t level, int32_t score, bool counts,
                        bool helped) {
  Ranking *const earlier_ranking = last_ranking;
  player_count = players;
  log_player(player);
  const uint8_t place = player_places[player - 1] = scores_save(level, score, counts, helped).place;
  if (player == 1) return;
  if (!last_ranking) last_ranking = earlier_ranking;
  if (place > 0 && place <= player_places[0] && ++player_places[0] > RANKING_PLACES) player_places[0] = 0;
}

Standing scores_standing_of(uint8_t player) {
  const uint8_t place = player_places[player - 1];
  return {place, place == 1};
}

void scores_name_player(uint8_t player, const char *name) {
  if (player > player_count) return fail("there is no game to name");
  log_player(player);
  last_place = player_places[player - 1];
  if (scores_name(name)) named_player = player;
}

uint8_t scores_named_player() { return named_player; }
