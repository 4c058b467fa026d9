// Calls the library as the lines on Serial tell it to, and says "done" after each.

#include "src/game/phases.h"
#include "src/game/random.h"
#include "src/game/rest.h"
#include "src/game/scores.h"
#include "src/game/backpack_screen.h"
#include "src/game/text.h"

static char line[200];
static uint8_t length;
static bool is_working;

static void save(int16_t level, int32_t score, bool counts) {
  const Standing standing = scores_save(level, score, counts);
  log_line("= %d %d", standing.place, standing.is_record);
}

static void show(uint8_t author, char *text) {
  for (char *bar; (bar = strchr(text, '|'));) *bar = '\n';
  if (author == 1) screen_show("%s", text);
  else screen_show("%s%s", text, "");
}

static void try_texts(const char *given) {
  char text[10];
  text_set(text, "%s", given);
  text_trim(text);
  text_set(text, "<%s", text);
  text_add(text, "%d", text_index_of(text, 'b'));
  text_cut(text, 8);
  log_line("= %s", text);
}

static void obey() {
  char *more, *end;
  const uint32_t first = strtoul(line + 1, &more, 10);
  const uint32_t second = strtoul(more, &end, 10);
  char digits[TEXT_BINARY_SIZE];
  float fraction;
  memcpy(&fraction, &first, sizeof fraction);
  switch (line[0]) {
    case 'g': return backpack_screen_begin(first, second);
    case 't': return show(first, more + 1);
    case 'b': return screen_show_bar(first / 1024.0);
    case 'r': return random_begin_with(first);
    case 'd': return log_line("= %ld", random_between(first, second));
    case 'p': return random_begin_play();
    case 'f': return log_line("= %s", text_of_fraction(digits, fraction));
    case '2': return log_line("= %s", text_of_binary(digits, first));
    case '%': return log_line("= %ld%% %02X %c %4s|%-3d|%S %s", first, 10, 'c', "ab", -1, PSTR("flash"), "%d");
    case 'x': return try_texts(line + 2);
    case 's': return save(first, second, *end == '\0');
    case 'n': return log_line("= %d", scores_name(line + 2));
    case 'S':
      for (uint8_t i = 1; i <= second; i++) scores_save(first, i, true);
      return;
    case 'l':
      for (uint8_t i = 0; i < first; i++) log_line("this is line %d", i);
  }
}

void setup() {
  game_begin(0);
  random_begin();
  scores_begin(!digitalRead(3), digitalRead(2));
}

void loop() {
  backpack_screen_poll();
  scores_poll();
  current_phase();
  entered("console");
  if (scores_were_named()) log_line("named %s.", scores_last_name());
  if (is_working && scores_are_saved() && screen_is_drawn() && log_is_empty()) {
    log_line("done");
    is_working = false;
  }
  while (Serial.available()) {
    line[length] = Serial.read();
    if (line[length++] != '\r') continue;
    line[length - 1] = '\0';
    length = 0;
    obey();
    is_working = true;
  }
  rest(true);
}
