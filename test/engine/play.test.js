import assert from 'node:assert/strict';
import { brief } from '../../dist/flow/brief.js';
import { PlayViewer } from '../../dist/server/pages/play-viewer.js';
import { Arcade, assertNear, context, shippedFlows } from '../support/arcade.js';
import { Gmb } from '../support/gmb.js';
import { startSmallFlow } from '../support/small-flow.js';

describe("the Play sidebar's view of a game", () => {
  let viewer;
  afterEach(async () => {
    viewer?.close();
    await Arcade.stopCurrent();
  });

  /** The test's board stands in for the emulator: it gets no time while it is paused. */
  function watch(arcade, tab = 'tab') {
    const send = ({ type, isPaused }) =>
      type === 'pause' && arcade.time.boards[isPaused ? 'delete' : 'add'](arcade.board);
    context().boards.find('gmb').emulator = { send, stop: () => undefined };
    viewer = new PlayViewer(context(), tab);
    const seen = { lines: [] };
    const look = () => {
      const { happenings = [], ...rest } = viewer.report() ?? {};
      for (const [key, value] of Object.entries(rest)) seen[key] = value ?? seen[key];
      seen.lines = happenings.map(({ kind, nodeId, text }) => [kind, nodeId, text].filter(Boolean).join(' '));
      return seen;
    };
    look();
    return look;
  }
  const watchGmb = (gmb) =>
    watch(gmb, shippedFlows().find(({ type, label }) => type === 'tab' && /Binary/.test(label)).id);
  const fork = (...ids) => ({ type: 'junction', wires: [ids] });
  const enter = (phase) => ({ type: 'enter phase', phase, wires: [] });

  describe('its events', () => {
    it('tell of each dropped message, and why', async () => {
      const arcade = await startSmallFlow({
        go: fork('open', 'closed', 'winner', 'loser'),
        open: { type: 'during phase', phases: 'first', wires: [['wait', 'slow']] },
        closed: { type: 'during phase', phases: 'second' },
        wait: { type: 'phase timer', seconds: 1 },
        slow: {
          type: 'delay',
          pauseType: 'delay',
          timeout: '50',
          timeoutUnits: 'milliseconds',
          wires: [['sink']],
        },
        winner: enter('second'),
        loser: enter('third'),
      });
      const look = watch(arcade);
      await arcade.inject('go', { payload: 7 }, 100);
      assert.deepEqual(look().lines, [
        'event go 7',
        'dropped closed closed during first',
        'dropped loser enter second came first',
        'dropped wait first had ended',
        'phase winner second',
        'event slow 7',
        'dropped slow first had ended',
      ]);
      assert.equal(look().state.phase, 'second');
    });

    it('tell of an error, whether a Catch node takes it or not', async () => {
      const arcade = await startSmallFlow({ bad: { type: 'function', func: 'throw new Error("oops")' } });
      const look = watch(arcade);
      const errors = async () => (
        await arcade.inject('bad'),
        look().lines.filter((line) => /^error/.test(line))
      );
      assert.match((await errors()).join('|'), /^error bad [^|]*oops$/);
      await arcade.deploy(arcade.flows.filter(({ id }) => id !== 'catch'));
      assert.match((await errors()).join('|'), /^error bad [^|]*oops$/);
    });

    it('are bounded, as are the variables, and nothing is traced once it has closed', async () => {
      const arcade = await startSmallFlow({ go: fork('sink') });
      const look = watch(arcade);
      const { flow } = arcade.node('go').context();
      const ring = { text: 'x'.repeat(1e6) };
      for (let index = 0; index < 150; index++) flow.set(`v${index}`, Object.assign(ring, { ring }));
      for (let index = 0; index < 500; index++) arcade.node('go').receive({ payload: index });
      await arcade.run(10);
      const { lines, state } = look();
      assert.deepEqual(
        [lines.length, lines[0], lines.at(-1)],
        [200, 'notice 301 more came too fast to list', 'event go 499'],
      );
      assert.deepEqual(
        [state.variables.length, state.variablesLeftOut, state.variables[0][1].length],
        [100, 50, 200],
      );
      for (const name of flow.keys()) flow.set(name, undefined);
      viewer.close();
      assert.equal(context().engine.trace.isOn, false);
    });

    it('write any value as a short line', () => {
      const ring = [];
      ring.push(ring);
      assert.equal(brief({ a: [1, 'b', null], c: Buffer.of(1, 2) }), '{a: [1, "b", null], c: [1, 2]}');
      assert.equal(brief(ring).length, 200);
    });
  });

  describe('a pause', () => {
    it('stops the board and its timers for a minute, and the link stays up', async () => {
      const gmb = await Gmb.inRound();
      const wholeMs = await gmb.untilLost();
      await gmb.shows(/^Welcome/, 30_000);
      await gmb.startGame();
      const look = watchGmb(gmb);
      await gmb.run(1000);
      viewer.obey('pause');
      await gmb.run(100);
      const [boardMs, written] = [gmb.board.uno.nowMs, gmb.board.written.length];
      look();
      await gmb.run(60_000);
      const { state, lines } = look();
      assert.deepEqual([state.pace, state.phase, lines], ['paused', 'round', []]);
      assert.deepEqual([gmb.board.uno.nowMs, gmb.board.written.length], [boardMs, written]);
      assert.equal(context().boards.find('gmb').snapshot.isPaused, true);
      viewer.obey('resume');
      // The board ran on for 40 ms to show the last event.
      assertNear(await gmb.untilLost(), wholeMs - 1040, 15, 'the rest of the round');
      assert.deepEqual(gmb.complaints, []);
    });

    it('steps from event to event, past ticks, and the board shows each', async () => {
      const gmb = await Gmb.atWelcome();
      const look = watchGmb(gmb);
      viewer.obey('pause');
      await gmb.run(100);
      gmb.press(1);
      const steps = [];
      while (look().state.phase !== 'lost') {
        assert.ok(steps.length < 10, steps.join());
        viewer.obey('step');
        await gmb.until(() => !context().engine.pauses.values().next().value.isStepping);
        await gmb.run(200);
        const { lines, state } = look();
        assert.equal(state.pace, 'paused');
        assert.ok(lines.some((line) => /^event/.test(line)));
        steps.push(`${state.phase}: ${gmb.board.text.replace(/\d+/, 'N')}`);
      }
      assert.deepEqual([...new Set(steps)].slice(0, 2), ['go: Go!', 'round: Number: N']);
      assert.equal(gmb.board.brightness(9), 1);
      assert.deepEqual(gmb.complaints, []);
    });

    it('keeps messages from elsewhere, and gives one for each step, however many steps', async () => {
      const arcade = await startSmallFlow({ go: fork('next', 'sink'), next: fork('sink') });
      const look = watch(arcade);
      const passed = arcade.tap('next');
      viewer.obey('pause');
      for (let payload = 0; payload < 1010; payload++) arcade.node('go').receive({ payload });
      await arcade.run(100);
      assert.equal(passed.length, 0);
      assert.equal(look().lines.at(-1), 'dropped go 1000 messages wait for the paused game');
      // Longer than the sketch waits for a silent host.
      for (let step = 1; step <= 150; step++) {
        viewer.obey('step');
        await arcade.run(50);
        assert.equal(passed.length, step);
      }
      viewer.obey('resume');
      await arcade.run(1000);
      assert.deepEqual(
        passed.map(({ payload }) => payload),
        Array.from({ length: 500 }, (_, index) => index),
      );
      assert.deepEqual(arcade.complaints, []);
    });

    it('holds a sleeping board, which a press then wakes', async () => {
      const gmb = await Gmb.atWelcome();
      await gmb.until(() => gmb.board.isPoweredDown);
      await gmb.run(50);
      const look = watchGmb(gmb);
      viewer.obey('pause');
      await gmb.run(100);
      gmb.press(2);
      await gmb.run(5000);
      assert.equal(look().state.phase, 'sleep');
      viewer.obey('resume');
      await gmb.shows(/^Welcome/, 500);
      assert.deepEqual(gmb.complaints, []);
    });

    it('marks that game as helped, and not the next', async () => {
      const gmb = await Gmb.inRound();
      watchGmb(gmb);
      viewer.obey('pause');
      viewer.obey('resume');
      await gmb.win();
      await gmb.shows(/^Welcome/, 30_000);
      viewer.obey('pause');
      viewer.obey('resume');
      await gmb.startGame();
      await gmb.win();
      await gmb.shows(/^Game Over/);
      const games = (await gmb.savedGames()).toSorted((a, b) => a.id - b.id);
      assert.deepEqual(
        games.map(({ score, helped }) => [score, helped]),
        [
          [1, true],
          [1, false],
        ],
      );
    });

    it('ends with a deploy, which puts the paused game on no leaderboard', async () => {
      const gmb = await Gmb.inRound();
      await gmb.win();
      const look = watchGmb(gmb);
      viewer.obey('pause');
      await gmb.run(100);
      await gmb.deploy(gmb.flows);
      await gmb.shows(/^Welcome/);
      assert.ok(look().lines.includes('notice Resumed by a deploy'));
      assert.deepEqual(
        (await gmb.savedGames()).map(({ score, helped, counts }) => [
          score,
          Boolean(helped),
          Boolean(counts),
        ]),
        [[1, true, false]],
      );
    });

    it('ends when the sidebar that made it leaves, and not when another does', async () => {
      const arcade = await startSmallFlow({});
      watch(arcade);
      viewer.obey('pause');
      new PlayViewer(context(), 'tab').close();
      assert.equal(context().engine.pauses.size, 1);
      viewer.close();
      assert.equal(context().engine.pauses.size, 0);
    });

    it('is refused for a real board', async () => {
      await startSmallFlow({});
      viewer = new PlayViewer(context(), 'tab');
      assert.equal(viewer.obey('pause'), 'A real board cannot be paused.');
    });
  });
});
