import assert from 'node:assert/strict';
import { assertNear, edited } from '../support/arcade.js';
import { alwaysAsking, Gmb, WELCOME } from '../support/gmb.js';
import { RED_LED } from '../support/test-board.js';

describe('Give Me the Binary, interrupted', () => {
  describe('by a deploy', () => {
    const changes = {
      'the whole flow': ['full', {}],
      'a changed flow': ['flows', { 'gmb-good-wait': { seconds: 2 } }],
      'a changed timer': ['nodes', { 'gmb-round-timer': { firstSeconds: 7 } }],
      'a changed stock input': ['nodes', { 'gmb-inputs-b2': { name: 'second' } }],
      'a changed stock output': ['nodes', { 'gmb-leds-l2': { name: 'second' } }],
      'a changed press node': ['nodes', { 'gmb-inputs-press2': { name: 'second' } }],
      'a changed board node': ['nodes', { 'gmb-board': { device: 'GMB ' } }],
      'a changed LCD': ['nodes', { 'gmb-screen': { name: 'glass' } }],
    };

    for (const [title, [type, change]] of Object.entries(changes)) {
      it(`of ${title}: back to the welcome screen on the open port, with one message per press`, async () => {
        const gmb = await Gmb.inRound({ flows: alwaysAsking(13) });
        const { chip } = gmb.board.uno;
        gmb.press(2);
        await gmb.run(100);
        await gmb.deploy(edited(change, gmb.flows), type);
        await gmb.shows(WELCOME, 300);
        assert.equal(gmb.board.greens, '0000');

        await gmb.run(6000); // The stock nodes' retry timers would fire by now.
        const [levels, presses] = [gmb.tap('gmb-inputs-b2'), gmb.tapPresses()];
        gmb.press(2);
        await gmb.run(100);
        assert.deepEqual(
          levels.map(({ payload }) => payload),
          [1, 0],
        );
        assert.equal(presses.length, 1);

        await gmb.startGame();
        await gmb.win();
        assert.deepEqual([gmb.board.opens, gmb.board.uno.chip === chip, gmb.complaints], [1, true, []]);
      });

      it(`of ${title} while asleep: the board wakes and plays`, async () => {
        const gmb = await Gmb.atWelcome({ flows: alwaysAsking(13, { 'gmb-welcome-wait': { seconds: 1 } }) });
        await gmb.until(() => gmb.board.isPoweredDown);
        await gmb.deploy(edited(change, gmb.flows), type);
        await gmb.shows(WELCOME, 300);
        await gmb.startGame();
        await gmb.win();
      });
    }

    it('takes a held button for no press', async () => {
      const gmb = await Gmb.atWelcome();
      gmb.board.flip(2, 0);
      await gmb.shows('Go!');
      await gmb.deploy(gmb.flows);
      await gmb.run(500);
      assert.equal(gmb.board.text, WELCOME);
    });

    it('of only the difficulty node keeps the level and uses the new F', async () => {
      const gmb = await Gmb.atWelcome({ flows: alwaysAsking(3) });
      await gmb.turnTo(650);
      await gmb.deploy(edited({ 'gmb-inputs-difficulty': { factor3: '0,5' } }, gmb.flows), 'nodes');
      await gmb.shows(/Level 3$/, 300);
      await gmb.startGame();
      await gmb.win();
      assertNear(await gmb.untilLost(), 4000, 10);
    });

    it('that restarts none of its nodes leaves the round running', async () => {
      const gmb = await Gmb.inRound({ flows: alwaysAsking(3) });
      const additions = [
        { id: 'other', type: 'tab', label: 'other' },
        { id: 'stranger', type: 'inject', z: 'other', wires: [] },
        { id: 'note', type: 'comment', z: 'gmb-tab', name: 'a note' },
      ];
      await gmb.deploy([...gmb.flows, ...additions], 'nodes');
      assertNear(await gmb.untilLost(), 8000, 10);
    });
  });

  describe('by a lost board', () => {
    it('starts the round over at once, with the same number, score and time, and no Go!', async () => {
      const gmb = await Gmb.inRound();
      await gmb.win(2);
      const { number } = gmb;
      gmb.answer(~number & 8 || 1);
      await gmb.run(100);
      gmb.board.unplug();
      await gmb.run(60_000);
      gmb.board.plugIn();
      assert.ok((await gmb.shows(/./)) < 400);
      assert.deepEqual([gmb.board.text, gmb.board.greens], [`Number: ${number}`, '0000']);
      assertNear(await gmb.untilLost(), 8000 * 0.95 ** 2, 10);
      await gmb.shows('Game Over\nFinal Score 2\nB4 adds a name');
    });

    it('does not win a round of 0 while the board is away', async () => {
      const gmb = await Gmb.inRound({ flows: alwaysAsking(0) });
      gmb.board.unplug();
      await gmb.run(20_000);
      gmb.board.plugIn();
      await gmb.nextRound();
      assertNear(await gmb.shows('GOOD! Score: 1'), 1500, 25);
    });

    it('does not count a round as lost when the board falls silent across its deadline', async () => {
      const gmb = await Gmb.inRound({ flows: alwaysAsking(5) });
      await gmb.run(7900);
      gmb.board.towardsHost = () => [];
      await gmb.run(1400);
      assert.equal(gmb.board.brightness(RED_LED), 0);
      gmb.board.towardsHost = (bytes) => bytes;
      gmb.board.uno.reset();
      await gmb.run(200);
      assertNear(gmb.board.barDots, 99, 1);
      gmb.answer();
      await gmb.shows('GOOD! Score: 1');
    });

    it('goes on with the next round if it was lost between two', async () => {
      const gmb = await Gmb.inRound({ flows: alwaysAsking(5) });
      gmb.answer();
      await gmb.shows('GOOD! Score: 1');
      gmb.board.unplug();
      await gmb.run(30_000);
      gmb.board.plugIn();
      await gmb.nextRound();
      assertNear(await gmb.untilLost(), 7600, 10);
    });
  });
});
