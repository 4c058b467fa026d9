import assert from 'node:assert/strict';
import fc from 'fast-check';
import { attempt } from '../../dist/flow/attempt.js';
import { parseFormula } from '../../dist/flow/formula.js';
import { assertNear } from '../support/arcade.js';
import { assertSameOnBothTargets, traceOf } from '../support/differential.js';
import { describeAlone, describeOnBoth, itHosted } from '../support/targets.js';
import { enter, on, press, set, show, startTinyGame, tinyGame, wait } from '../support/tiny-game.js';

const shuffle = (to) => ({ type: 'random pick', draws: 'all', from: 1, to, store: 'flow.order' });
const list = (action) => ({ type: 'append', action, store: 'flow.answer', most: 6 });
const stopwatch = (action) => ({ type: 'stopwatch', action, store: 'flow.ms' });

describeOnBoth('the general nodes', () => {
  it('work formulas out, in fields and in texts', async () => {
    const arcade = await startTinyGame([
      press('first'),
      set('flow.a', '(msg.payload - 3) * 1000000'),
      set('flow.b', 'max(0.4, msg.payload / -4000000)'),
      set('flow.c', 'round(flow.a / 800000)'),
      set('flow.d', 'abs(flow.a) % 7 + floor(flow.b * 3)'),
      show('{{flow.a}} {{flow.b}} {{flow.c}} {{flow.d}}\n{{flow.c * flow.d}}'),
    ]);
    await arcade.push(1);
    assert.equal(arcade.board.text, '-2000000 0.5 -3 3\n-9');
    await arcade.push(4);
    assert.equal(arcade.board.text, '1000000 0.4 1 2\n2');
    assert.deepEqual(arcade.complaints, []);
  });

  it('give an error for a division by 0 and for a number that is too large, and keep the old value', async () => {
    const arcade = await startTinyGame(
      [on('first'), set('flow.n', 70_000)],
      [press('first', 1), set('flow.n', 'flow.n * flow.n')],
      [press('first', 2), set('flow.n', 'flow.n * 70000')],
      [press('first'), set('flow.q', '6 / (msg.payload - 3)')],
      [press('first', 4), show('{{flow.n}} {{flow.q}}')],
    );
    for (const button of [1, 2, 3, 4]) await arcade.push(button);
    assert.equal(arcade.board.text, '70000 6');
    assert.equal(arcade.complaints.length, 3);
    for (const text of arcade.complaints.slice(0, 2)) assert.match(text, /out of range|from -1000000000 to/);
    assert.match(arcade.complaints[2], /divides by 0/);
  });

  for (const [startedIn, ms] of [
    ['first', 2500],
    ['awake', 500],
  ])
    it(`count a sleep on a stopwatch only if it runs then: started in "${startedIn}"`, async () => {
      const arcade = await startTinyGame(
        [on(startedIn), stopwatch('start')],
        [press('first'), enter('asleep')],
        [on('asleep'), { type: 'sleep', wakePins: '' }, enter('awake')],
        [press('awake'), stopwatch('read'), show('{{flow.ms}}')],
      );
      await arcade.push(1, 1700);
      assert.equal(arcade.board.uno.lcd.glass.backlight, false);
      if (startedIn === 'awake') assert.ok(arcade.board.isPoweredDown);
      await arcade.push(1, 500);
      await arcade.push(2);
      assertNear(Number(arcade.board.text), ms, 150);
    });

  it('wait for as long as a variable says', async () => {
    const arcade = await startTinyGame([
      press('first'),
      set('flow.seconds', 'msg.payload / 4'),
      wait('flow.seconds'),
      show('{{flow.seconds}}'),
    ]);
    for (const button of [3, 1]) {
      await arcade.push(button, 0);
      assertNear(await arcade.shows(String(button / 4)), button * 250 + 10, 10);
    }
  });

  it('run a game clock through the phases, second by second', async () => {
    const arcade = await startTinyGame(
      [press('first'), enter('go')],
      [on('go'), { type: 'game clock', seconds: 3 }, [[show('{{flow.secondsLeft}} s')], [enter('over')]]],
      [on('go, pong'), wait(0.2), enter('ping')],
      [on('ping'), wait(0.2), enter('pong')],
      [on('over'), show('Over')],
    );
    await arcade.push(1, 0);
    await arcade.shows('3 s');
    assertNear(await arcade.shows('2 s'), 1000, 60);
    assertNear(await arcade.shows('Over'), 2000, 60);
    assert.deepEqual(arcade.complaints, []);
  });

  for (const [how, ending] of Object.entries({
    'is back in its first phase': [enter('first')],
    'has been saved': [{ type: 'save result', score: 1, level: 1 }],
  })) {
    it(`stop the game clock when the game ${how}`, async () => {
      const arcade = await startTinyGame(
        [press('first'), enter('go')],
        [on('go'), { type: 'game clock', seconds: 2 }, [[show('{{payload}} s')], [show('Too late')]]],
        [press('go'), ...ending],
      );
      await arcade.push(1, 1300);
      await arcade.push(1, 2000);
      assert.equal(arcade.board.text, '1 s');
    });
  }

  it('read a stopwatch in a later phase, at the time of the press', async () => {
    const arcade = await startTinyGame(
      [press('first', 2), stopwatch('read')],
      [press('first', 1), stopwatch('start'), enter('running')],
      [press('running'), stopwatch('read'), show('{{payload}}')],
    );
    await arcade.push(2);
    assert.match(arcade.complaints.join(), /no node has started the stopwatch flow\.ms/);
    await arcade.push(1, 437);
    await arcade.push(3, 1000);
    assertNear(Number(arcade.board.text), 437, 2);
    await arcade.push(3);
    assertNear(Number(arcade.board.text), 1437, 2);
  });

  itHosted('keep a stopwatch through a deploy, and forget it with its tab', async () => {
    const arcade = await startTinyGame(
      [press('first', 1), stopwatch('start')],
      [press('first', 2), stopwatch('read'), show('{{payload}}')],
    );
    const { flows } = arcade;
    await arcade.push(1);
    for (const [between, isKept] of [
      [flows, true],
      [[], false],
    ]) {
      for (const each of [between, flows]) await arcade.deploy(each);
      await arcade.run(500);
      await arcade.push(2);
      assert.equal(/^\d+$/.test(arcade.board.text), isKept);
      assert.equal(/no node has started/.test(arcade.complaints.join()), !isKept);
    }
  });

  it('compare a list of presses with another, in order', async () => {
    const compare = { type: 'compare lists', answer: 'flow.answer', target: 'flow.order' };
    const verdicts = ['So far', 'All', 'Wrong'].map((word) => [show(`${word} {{flow.answer}}`)]);
    const arcade = await startTinyGame(
      [on('first'), list('empty'), shuffle(3), show('{{flow.order | joined}}')],
      [press('first'), list('add'), compare, verdicts],
    );
    const [a, b, c] = [...arcade.board.text].map(Number);
    const seen = [];
    for (const button of [a, b, c, a]) seen.push((await arcade.push(button), arcade.board.text));
    assert.deepEqual(seen, [
      `So far ${a}`,
      `So far ${a} ${b}`,
      `All ${a} ${b} ${c}`,
      `Wrong ${a} ${b} ${c} ${a}`,
    ]);
  });

  it('tell the first of two presses whoever makes it, and a tie', async () => {
    const arcade = await startTinyGame(
      [on('first'), show('Ready')],
      [press('first'), { type: 'first press' }, [[show('{{payload}} wins')], [show('Tie')]]],
      [press('first', 4), enter('first')],
    );
    const verdicts = [];
    for (const [one, two] of [
      [0, 9],
      [9, 0],
      [0, 0],
      [2, 0],
    ]) {
      arcade.board.flip(2, one, 40);
      arcade.board.flip(3, two, 40);
      await arcade.run(100);
      await arcade.push(3);
      verdicts.push(arcade.board.text);
      await arcade.push(4);
    }
    assert.deepEqual(verdicts, ['1 wins', '2 wins', 'Tie', 'Tie']);
  });

  it('send a value of their own as any of several phases begins', async () => {
    const arcade = await startTinyGame(
      [on('first, third', { sends: 'Odd' }), show('{{payload}}')],
      [on('second', { sends: ' 2 ' }), show('{{msg.payload * 1}}')],
      [press('first'), enter('second')],
      [press('second'), enter('third')],
    );
    const seen = [arcade.board.text];
    for (const button of [1, 2]) seen.push((await arcade.push(button), arcade.board.text));
    assert.deepEqual(seen, ['Odd', '2', 'Odd']);
  });
});

describeAlone('with one seed, the hosted game and the sketch', () => {
  it('shuffle alike, into every order', async () => {
    const flows = tinyGame([press('first'), shuffle(4), show('{{flow.order | joined}}')]);
    const trace = await assertSameOnBothTargets({ flows }, async (arcade) => {
      for (let count = 0; count < 150; count++) {
        arcade.board.flip(2, 0, 20);
        await arcade.run(60);
      }
    });
    const lcd = trace.lcd.filter(Boolean);
    assert.equal(new Set(lcd).size, 24);
    assert.ok(lcd.every((order) => [...order].sort().join('') === '1234'));
    assert.ok(lcd.slice(1).every((order, place) => order[0] !== lcd[place][0]));
  });

  it('work random formulas of whole numbers out alike, errors included', async () => {
    const number = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -99_999, max: 99_999 }));
    const formula = (depth) => {
      if (depth === 0)
        return fc.oneof(fc.constantFrom('flow.a', 'flow.b', 'msg.payload'), number.map(String));
      const shapes = ['(A + B)', '(A - B)', '(A * B)', 'abs(A) % (abs(B) + 1)', 'min(A, B)', 'max(-A, B)'];
      return fc
        .tuple(
          fc.constantFrom(...shapes, 'floor(abs(A) / (abs(B) + 1))'),
          formula(depth - 1),
          formula(depth - 1),
        )
        .map(([shape, a, b]) => shape.replace(/[AB]/g, (place) => `(${place === 'A' ? a : b})`));
    };
    const formulas = fc
      .sample(formula(2), { seed: 1, numRuns: 30 })
      .filter((text) => attempt(() => parseFormula(text)));
    const flows = tinyGame(
      [press('first'), set('flow.a', 'msg.payload * 23456 - 50000'), set('flow.b', '7 - msg.payload * 3')],
      ...formulas.map((text, place) => [press('first'), wait((place + 1) / 25), show(`{{${text}}}`)]),
    );
    const play = async (arcade) => {
      for (const pin of [2, 3, 4, 5]) {
        arcade.board.flip(pin, 0, 20);
        await arcade.run(1400);
      }
    };
    const [hosted, alone] = [
      await traceOf('hosted', { flows }, play),
      await traceOf('alone', { flows }, play),
    ];
    assert.deepEqual([alone.lcd, alone.complaints.length], [hosted.lcd, hosted.complaints.length]);
    assert.ok(hosted.lcd.length > 80 && hosted.complaints.length > 0);
  });

  it('wait for the same random times', async () => {
    const flows = tinyGame([
      press('first'),
      stopwatch('start'),
      wait(0.2, 0.6),
      stopwatch('read'),
      show('{{flow.ms}}'),
    ]);
    const play = async (target) =>
      (
        await traceOf(target, { flows }, async (arcade) => {
          for (let count = 0; count < 12; count++) {
            arcade.board.flip(2, 0, 20);
            await arcade.run(700);
          }
        })
      ).lcd
        .filter(Boolean)
        .map(Number);
    const [hosted, alone] = [await play('hosted'), await play('alone')];
    assert.equal(alone.length, 12);
    alone.forEach((ms, place) => assertNear(hosted[place], ms, 4));
    assert.ok(Math.min(...alone) >= 200 && Math.max(...alone) <= 601);
    assert.ok(Math.max(...alone) - Math.min(...alone) > 200);
  });
});
