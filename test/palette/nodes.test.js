import assert from 'node:assert/strict';
import { assertNear } from '../support/arcade.js';
import { smallFlow, startSmallFlow } from '../support/small-flow.js';

const payloads = (messages) => messages.map(({ payload }) => payload);

describe('phases', () => {
  const PHASES = {
    onFirst: { type: 'on phase', phase: 'first', wires: [['slow', 'quick']] },
    quick: { type: 'phase timer', seconds: 1, wires: [['toA', 'toB']] },
    slow: { type: 'phase timer', seconds: 2 },
    toA: { type: 'enter phase', phase: ' A ' },
    toB: { type: 'enter phase', phase: 'b' },
    onA: { type: 'on phase', phase: 'a' },
    onB: { type: 'on phase', phase: 'B' },
    gate: { type: 'during phase', phases: 'A, c' },
  };

  it('let the first transition win, and cancel the timers of the phase that is left', async () => {
    const arcade = await startSmallFlow(PHASES);
    const [a, b, slow] = ['onA', 'onB', 'slow'].map((id) => arcade.tap(id));
    await arcade.run(5000);
    assert.deepEqual([a.length, b.length, slow.length], [1, 0, 0]);
    assert.equal(arcade.statuses.get('onA').text, 'now');
  });

  it('open a gate only during its phases, and keep the rest of the message', async () => {
    const arcade = await startSmallFlow(PHASES);
    const passed = arcade.tap('gate');
    await arcade.inject('gate', { payload: 'early' }, 1000);
    await arcade.inject('gate', { payload: 'in time', extra: 1 });
    await arcade.inject('toB');
    await arcade.inject('gate', { payload: 'late' });
    assert.deepEqual(
      passed.map(({ payload, extra }) => [payload, extra]),
      [['in time', 1]],
    );
  });
});

describe('timers', () => {
  it('stop on msg.reset', async () => {
    const arcade = await startSmallFlow({
      wait: { type: 'phase timer', seconds: 1 },
      round: { type: 'round timer', firstSeconds: 1, factor: '0.5', roundsWon: 'msg.won' },
    });
    for (const id of ['wait', 'round']) {
      await arcade.inject(id, { won: 0 }, 500);
      await arcade.inject(id, { reset: true });
      const sent = arcade.tap(id);
      await arcade.run(2000);
      assert.deepEqual(sent, []);
    }
  });

  it('take F and the rounds won from a number or the message', async () => {
    const arcade = await startSmallFlow({ round: { type: 'round timer', factor: '0,5', roundsWon: 'won' } });
    const sent = arcade.tap('round');
    await arcade.inject('round', { won: 2 }, 0);
    // The board is asked whether its own clock has got that far, which takes 2 ms.
    assertNear(await arcade.until(() => sent.at(-1).topic === 'timeout'), 2002, 1);
    assert.deepEqual([sent[0].port, sent[0].payload, sent.at(-1).port], [1, 2, 2]);
  });
});

describe('score', () => {
  it('adds, subtracts and sets, each under its own name', async () => {
    const arcade = await startSmallFlow({
      add: { type: 'score', points: 'msg.payload' },
      fill: { type: 'score', action: 'set', points: '3', store: 'lives' },
      lose: { type: 'score', points: '-1', store: 'flow.lives' },
    });
    const [added, left] = [arcade.tap('add'), arcade.tap('lose')];
    for (const [id, payload] of [['add', 5], ['fill'], ['lose'], ['add', ' 2 '], ['lose']])
      await arcade.inject(id, { payload });
    assert.deepEqual(
      [payloads(added), payloads(left)],
      [
        [5, 7],
        [2, 1],
      ],
    );
  });

  it('refuses to add to what is no number, and leaves it as it is', async () => {
    const arcade = await startSmallFlow({ add: { type: 'score', store: 'name' } });
    const { flow } = arcade.node('add').context();
    flow.set('name', 'Ada');
    await arcade.inject('add');
    assert.match(arcade.caught[0].error.message, /flow.name must be a number .* not 'Ada'/);
    assert.equal(flow.get('name'), 'Ada');
  });
});

describe('bit compare', () => {
  it('tells of a wrong bit, and judges one round after another without phases', async () => {
    const arcade = await startSmallFlow({ compare: { type: 'bit compare', target: '5' } });
    const sent = arcade.tap('compare');
    for (const msg of [
      { payload: 6 },
      { topic: 'timeout' },
      { payload: 5 },
      { topic: 'started' },
      { payload: 5 },
    ]) {
      await arcade.inject('compare', msg, 300);
    }
    assert.deepEqual(
      sent.map(({ port, payload }) => [port, payload]),
      [
        [2, 6],
        [1, 6],
        [0, 5],
      ],
    );
  });
});

describe('lcd', () => {
  it('fills in values as text, and passes the message on once it is on the glass', async () => {
    const arcade = await startSmallFlow({
      lcd: { type: 'lcd', text: '{{ payload }}\n{{a.b|HEX}} {{msg.a.b | bin}}' },
    });
    const sent = arcade.tap('lcd');
    await arcade.inject('lcd', { payload: '<b>{{a.b}} è', a: { b: 26 } }, 0);
    await arcade.until(() => sent.length > 0, 50);
    assert.equal(arcade.board.text, '<b>{{a.b}} e\n1A 11010');
    await arcade.inject('lcd', sent[0], 0);
    assert.equal(sent.length, 2);
  });
});

describe('sleep', () => {
  const NODES = {
    one: { type: 'arduino in', pin: '2', state: 'INPUT' },
    two: { type: 'arduino in', pin: '3', state: 'INPUT' },
    sleep: { type: 'sleep', wakePins: 'd3' },
    led: { type: 'arduino out', pin: '13', state: 'OUTPUT' },
  };

  it('wakes on the chosen pin alone, and marks the waking value as initial', async () => {
    const arcade = await startSmallFlow(NODES);
    const [woken, values] = [arcade.tap('sleep'), arcade.tap('two')];
    await arcade.inject('sleep', { payload: 'zzz' });
    arcade.board.flip(2, 0, 30);
    await arcade.run(100);
    assert.ok(arcade.board.isPoweredDown);
    arcade.board.flip(3, 0);
    await arcade.run(100);
    assert.deepEqual([payloads(woken), values.map(({ initial }) => initial)], [['zzz'], [true]]);
  });

  it('keeps what is asked of a sleeping board until msg.reset wakes it', async () => {
    const arcade = await startSmallFlow(NODES);
    const woken = arcade.tap('sleep');
    await arcade.inject('sleep');
    await arcade.inject('led', { payload: 'ON' }, 1000);
    assert.deepEqual([arcade.board.isPoweredDown, arcade.statuses.get('led').text], [true, 'asleep']);
    await arcade.inject('sleep', { reset: true }, 20);
    assert.deepEqual([arcade.board.brightness(13), woken], [1, []]);
  });

  it('refuses a wake pin that nothing reads', async () => {
    const arcade = await startSmallFlow({ sleep: { type: 'sleep', wakePins: '7' } });
    await arcade.inject('sleep');
    assert.match(arcade.caught[0].error.message, /"sleep": D7 cannot wake the board/);
  });
});

describe('the stock nodes', () => {
  it('keep their topics, and take what they always took', async () => {
    const arcade = await startSmallFlow({
      button: { type: 'arduino in', pin: '2', state: 'INPUT' },
      pot: { type: 'arduino in', pin: '0', state: 'ANALOG' },
      led: { type: 'arduino out', pin: '7', state: 'OUTPUT' },
      dimmer: { type: 'arduino out', pin: '6', state: 'PWM' },
    });
    const [button, pot] = [arcade.tap('button'), arcade.tap('pot')];
    arcade.board.flip(2, 0);
    arcade.board.uno.turn(14, 321);
    await arcade.inject('dimmer', { payload: '254.6' }, 30);
    assert.deepEqual(
      [...button, ...pot].map(({ topic, payload }) => [topic, payload]),
      [
        ['2', 1],
        ['A0', 321],
      ],
    );
    assert.equal(arcade.board.brightness(6), 1);
    for (const [index, payload] of [true, false, 1, 0, 'on', 'Off', ' 1\r\n', '0'].entries()) {
      await arcade.inject('led', { payload });
      assert.equal(arcade.board.brightness(7), 1 - (index % 2), String(payload));
    }
  });

  it('let go of their pin when they are deleted', async () => {
    const arcade = await startSmallFlow({ led: { type: 'arduino out', pin: '7', state: 'OUTPUT' } });
    await arcade.inject('led', { payload: 1 });
    await arcade.deploy(smallFlow({}), 'nodes');
    await arcade.run(10);
    assert.equal(arcade.board.uno.chip.drive(7), 'floating');
  });
});

describe('a wrong setting', () => {
  const cases = [
    [{ type: 'round timer', firstSeconds: 'soon' }, 'T1: must be a number from 0.1 to 3600'],
    [{ type: 'round timer', firstSeconds: '1,500' }, /can be read in two ways/],
    [{ type: 'difficulty', factor2: 1 }, 'F, level 2: must be a number from 0 to 0.99'],
    [{ type: 'random pick', from: 5, to: 4 }, 'To: must not be below From'],
    [{ type: 'enter phase', phase: ' ' }, 'Phase: must be the name of a phase'],
    [{ type: 'enter phase', phase: 'a', game: 'gone' }, 'its game is missing'],
    [{ type: 'lcd', text: '{{flow.a | roman}}' }, /must be like/],
    [{ type: 'save result', unit: 'two words' }, /^Unit: must be one word/],
    [{ type: 'sleep', arduino: '' }, 'Board: must be chosen'],
    [{ type: 'score', store: 'flow.a b' }, /^Keep in: must be a name/],
  ];
  for (const [node, problem] of cases) {
    it(`shows on ${node.type}, and is its answer to messages: ${problem}`, async () => {
      const arcade = await startSmallFlow({ node });
      const { fill, text } = arcade.statuses.get('node');
      assert.equal(fill, 'red');
      assert[typeof problem === 'string' ? 'equal' : 'match'](text, problem);
      await arcade.inject('node');
      assert.ok(arcade.caught[0].error.message.endsWith(`"node": ${text}`));
    });
  }
});
