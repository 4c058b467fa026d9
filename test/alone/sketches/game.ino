// A game in the shape that the compiler gives. B1 to B3 are on D2 to D4, and B1 also lights D13.

#include "src/game/input.h"
#include "src/game/led.h"
#include "src/game/phases.h"
#include "src/game/pot.h"
#include "src/game/random.h"
#include "src/game/rest.h"
#include "src/game/scores.h"
#include "src/game/backpack_screen.h"
#include "src/game/sleep.h"
#include "src/game/tune.h"

enum Phase : uint8_t { WELCOME, ROUND, OVER, ASLEEP, NAP };

static const Note JINGLE[] PROGMEM = {{440, 100}, {0, 50}, {880, 100}};
static Wait drawn, limit, saved, sleep, alarm;
static int32_t score;

static void press(uint8_t button) {
  if (phase == WELCOME && button == 2) enter(ROUND);
  if (phase == WELCOME && button == 3) enter(pot_value(A0) < 512 ? ASLEEP : NAP);
}

static void welcome() {
  if (entered("welcome")) {
    pulse_start(9, 2000);
    screen_show("Welcome to Give Me the Binary! Press B1 to Start");
  }
}

static void round_() {
  if (entered("round")) {
    pulse_hold(9, false);
    random_begin_play();
    score += random_between(1, 15);
    screen_show("The number is %ld, and you have one second", score);
    wait_for_screen(&drawn);
  }
  if (screen_has_shown(&drawn)) wait_start(&limit, 1000);
  if (wait_ticks(&limit, 100)) screen_show_bar(wait_share_left(&limit));
  if (wait_is_over(&limit)) enter(OVER);
}

static void over() {
  if (entered("over")) {
    tune_play(8, JINGLE, 3);
    screen_show("Game Over - Final Score %ld", score);
    scores_save(1, score, true);
    wait_for_scores(&saved);
  }
  if (scores_have_saved(&saved)) enter(WELCOME);
}

static void asleep() {
  if (entered("asleep")) {
    sleep_start(&sleep, pin_set_of(2));
    digitalWrite(12, HIGH);
    analogWrite(10, 128);
  }
  if (sleep_has_ended(&sleep)) enter(WELCOME);
}

static void nap() {
  if (entered("nap")) {
    digitalWrite(12, HIGH);
    sleep_start(&sleep, 0);
    wait_start(&limit, 200);
    wait_start(&alarm, 500);
  }
  if (wait_is_over(&limit)) {
    digitalWrite(12, LOW);
    digitalWrite(11, HIGH);
  }
  if (wait_is_over(&alarm)) enter(WELCOME);
}

void setup() {
  game_begin(WELCOME);
  random_begin();
  backpack_screen_begin(20, 4);
  for (uint8_t pin = 2; pin <= 5; pin++) input_begin(pin, INPUT);
  pot_begin(A0);
  scores_begin(true, 1);
  for (uint8_t pin = 9; pin <= 13; pin++) pinMode(pin, OUTPUT);
}

void loop() {
  input_poll();
  pot_poll();
  backpack_screen_poll();
  pulse_poll();
  tune_poll();
  scores_poll();
  if (input_changed(2)) digitalWrite(13, input_level(2));
  if (input_found(2)) log_line("B1 found %d", input_level(2));
  if (input_changed(3) && input_level(3) == 1) press(2);
  if (input_changed(4) && input_level(4) == 1) press(3);
  if (pot_moved(A0)) log_line("pot %d%s", pot_value(A0), pot_is_initial(A0) ? " found" : "");
  switch (current_phase()) {
    case WELCOME: welcome(); break;
    case ROUND: round_(); break;
    case OVER: over(); break;
    case ASLEEP: asleep(); break;
    case NAP: nap(); break;
  }
  rest(screen_is_drawn() && scores_are_saved() && !tune_is_playing());
}
