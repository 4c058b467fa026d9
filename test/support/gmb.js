import { Arcade, edited, shippedFlows } from './arcade.js';
import { BUTTONS, POT } from './test-board.js';

export const WELCOME = 'Welcome to GMB!\nPress B1 to Start\nLevel 1';

/** The shipped flows, but every round asks for the same number. */
export function alwaysAsking(number, changes = {}, flows = shippedFlows()) {
  return edited({ 'gmb-draw-pick': { from: number, to: number }, ...changes }, flows);
}

/** Give Me the Binary, with a player's hands and eyes. */
export class Gmb extends Arcade {
  buttons = BUTTONS;

  static async atWelcome(options) {
    const gmb = await this.start(options);
    await gmb.shows(options?.welcome ?? /^Welcome to GMB!/);
    return gmb;
  }

  static async inRound(options) {
    const gmb = await this.atWelcome(options);
    await gmb.startGame();
    return gmb;
  }

  get number() {
    return Number(/Number: (\d+)/.exec(this.board.text)[1]);
  }

  /** Taps the buttons with these numbers, all at once. Takes no time itself. */
  press(...buttons) {
    for (const button of buttons) this.board.flip(this.buttons[button - 1], 0, 30);
  }

  async turnTo(counts) {
    this.board.uno.turn(POT, counts);
    await this.run(60);
  }

  async startGame() {
    this.press(1);
    await this.nextRound();
  }

  nextRound() {
    return this.shows(/^Number: \d+$/);
  }

  answer(number = this.number) {
    const width = this.buttons.length;
    this.press(
      ...this.buttons.map((_, index) => index + 1).filter((button) => number & (1 << (width - button))),
    );
  }

  async win(rounds = 1) {
    for (let round = 0; round < rounds; round++) {
      this.answer();
      await this.shows(/^GOOD!/);
      await this.nextRound();
    }
  }

  /** Runs until the red LED is fully on, and returns how long that took. */
  untilLost(limitMs) {
    return this.until(() => this.board.brightness(9) === 1, limitMs);
  }
}
