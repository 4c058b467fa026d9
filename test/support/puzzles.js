import { Arcade, context, edited, shippedFlows } from './arcade.js';
import { key, KEY_LABELS, MASTERMIND_WIRING, MINESWEEPER_WIRING, TestBoard } from './test-board.js';

/** Exact and near, worked out by striking digits off: another way than the product's. */
export function answerFor(secret, guess) {
  const misses = [0, 1, 2, 3].filter((place) => secret[place] !== guess[place]);
  const spare = misses.map((place) => secret[place]);
  const near = misses.filter(
    (place) => spare.includes(guess[place]) && spare.splice(spare.indexOf(guess[place]), 1),
  );
  return `${4 - misses.length}${near.length}`;
}

export const MENU = 'A: You guess\nB: I guess';

export class Mastermind extends Arcade {
  static async atMenu(changes = {}, options = {}) {
    const flows = edited(changes, shippedFlows('mastermind'));
    const game = await this.start({
      name: 'mastermind',
      flows,
      board: new TestBoard(MASTERMIND_WIRING),
      ...options,
    });
    await game.shows(MENU);
    return game;
  }

  get page() {
    return context().feeds.snapshotOf('guesses', 'mastermind');
  }

  /** Types the keys, and returns what the LCD then reads. */
  async type(keys) {
    for (const label of keys) {
      this.board.flip(key(KEY_LABELS.indexOf(label)), 0, 25);
      await this.run(60);
      // The chip thinks for some ms, and then takes 60 more to save a game.
      if (this.alone && label === '#') await this.run(100);
    }
    return this.board.text;
  }

  /** Answers the computer's guesses until it stops asking. */
  async answerAll(answerOf) {
    const guesses = [];
    for (let guess; (guess = /^Is it (\d{4})\?/.exec(this.board.text)?.[1]) && guesses.push(guess) < 20;) {
      await this.type(`${answerOf(guess, guesses.length)}#`);
    }
    return guesses;
  }
}

export class Minesweeper extends Arcade {
  /** The switch under each dot. */
  codeOf = (dot) => dot;

  static async atStart(options = {}) {
    const defaults = {
      name: 'minesweeper',
      flows: shippedFlows('minesweeper'),
      board: new TestBoard(MINESWEEPER_WIRING),
    };
    const game = await this.start({ ...defaults, ...options });
    game.key = options.name ?? defaults.name;
    game.field = game.flows.find(({ type }) => type === 'chalkboard');
    game.columns = game.field.columns;
    await game.shows('Put the magnet\non any dot');
    return game;
  }

  /** A board that is alone has no page, so there it is what the player has read on the LCD. */
  get page() {
    if (!this.alone) return context().feeds.snapshotOf('chalkboard', this.key);
    const { columns, rows, mineCount } = this.field;
    const dotOf = ([letter, digit]) => (digit - 1) * columns + 'ABCDEFG'.indexOf(letter);
    let [state, counts, mines] = ['waiting', new Map(), undefined];
    for (const line of this.alone.lines) {
      const [, name, count] = /(\w\d) Mines near: (\d)/.exec(line) ?? [];
      const [, names] = /BOOM! Mines at\|(.*)/.exec(line) ?? [];
      if (line === 'phase ready') [state, counts, mines] = ['waiting', new Map(), undefined];
      // A busy board prints the seed after the first count.
      if ((name || line.startsWith('seed ')) && state !== 'playing')
        [state, counts, mines] = ['playing', new Map(), undefined];
      if (line === 'phase cleared') state = 'cleared';
      if (name) counts.set(dotOf(name), Number(count));
      if (names) [state, mines] = ['boom', names.split(' ').map(dotOf)];
    }
    return { field: { columns, rows, mineCount }, state, counts: [...counts], mines };
  }

  /** Sets the magnet on the dot for a while, and returns what the LCD then reads. */
  async probe(dot) {
    this.lastProbed = dot;
    this.board.flip(key(this.codeOf(dot)), 0, 250);
    const { controller } = this.board.uno.lcd;
    await this.run(287);
    const written = controller.charactersWritten;
    await this.run(3);
    // The answer to a game's last probe comes after the saving, and may be half drawn.
    if (this.alone && controller.charactersWritten > written) await this.run(20);
    if (this.alone) await this.#untilAnswered();
    return this.board.text;
  }

  /** Opens the menu, or stops the teaching. */
  async touchThrice(dot) {
    for (let touches = 0; touches < 3; touches++) await this.probe(dot);
    return this.board.text;
  }

  /** Laying the mines and saving a score take the chip time. On the host, virtual time stands still for both. */
  async #untilAnswered() {
    const isBusy = () => {
      const last = this.alone.lines.findLast((line) => !/^(score|level) /.test(line));
      if (last?.startsWith('seed ')) return this.page.counts.length === 0;
      return /^phase (boom|cleared)|Laying mines/.test(last);
    };
    if (!isBusy()) return;
    await this.until(() => !isBusy());
    await this.run(20);
  }

  /** The dots that are safe in every layout that agrees with the counts, by trying them all. */
  provablySafe() {
    const { field, counts } = this.page;
    const open = [...Array(field.columns * field.rows).keys()].filter(
      (dot) => !counts.some(([probed]) => probed === dot),
    );
    const risky = new Set();
    const lay = (mines, from) => {
      if (counts.some(([dot, count]) => this.near(dot, mines) > count)) return;
      if (mines.length < field.mineCount)
        for (let next = from; next < open.length; next++) lay([...mines, open[next]], next + 1);
      else if (counts.every(([dot, count]) => this.near(dot, mines) === count))
        mines.forEach((mine) => risky.add(mine));
    };
    lay([], 0);
    return { safe: open.filter((dot) => !risky.has(dot)), open };
  }

  near(dot, mines) {
    const apart = (of) => (mine) => Math.abs(of(mine) - of(dot));
    const [across, down] = [
      apart((each) => each % this.columns),
      apart((each) => Math.floor(each / this.columns)),
    ];
    return mines.filter((mine) => across(mine) <= 1 && down(mine) <= 1).length;
  }

  /** Probes only what is provably safe, until `left` safe dots remain. */
  async reason(left = 0) {
    const { field } = this.page;
    const safeDots = field.columns * field.rows - field.mineCount;
    while (this.page.state !== 'cleared' && safeDots - this.page.counts.length > left) {
      const [dot] = this.provablySafe().safe;
      if (dot === undefined) throw new Error('the layout needs a guess');
      await this.probe(dot);
    }
  }

  /** Ends the game on a mine. */
  async blunder() {
    await this.reason(1);
    const { safe, open } = this.provablySafe();
    return this.probe(open.find((dot) => !safe.includes(dot)));
  }
}
