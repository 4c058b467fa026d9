import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { arcade, eventually, tempDir } from '../support/launcher.js';
import { PtyBoard } from '../support/live-board.js';
import { pinOut, stockFlow } from '../support/stock-flow.js';
import { courseWiring, POT } from '../support/test-board.js';
import { describeWith } from '../support/tools.js';

const RIGHT = { L1: 13, L2: 12, L3: 11, L4: 10, LS: 9, B1: 2, B2: 3, B3: 4, B4: 5 };

describeWith(['socat'], 'arcade doctor', () => {
  let board;
  beforeEach(() => (board = new PtyBoard()));
  afterEach(() => board.unplug());

  /** Plays a person at a board whose parts are wired to these pins. Returns the findings. */
  async function visit(pins) {
    const doctor = arcade(['doctor', 'gmb', '--data', tempDir(), '--board', `gmb=${board.path}`]);
    const answer = (text) => doctor.child.stdin.write(`${text}\n`);
    doctor.child.stdout.on('data', async (chunk) => {
      const led = /Is (\w+) lit/.exec(chunk)?.[1];
      if (/Does the LCD/.test(chunk)) answer(await board.shows(/arcade doctor/).then(() => 'y'));
      if (!led) return;
      await eventually(() => board.view.brightness[RIGHT[led]] === 1, 'the pin');
      const lit = Object.keys(pins).find((name) => board.view.brightness[pins[name]] === 1);
      answer(lit === led ? '' : (lit?.toLowerCase() ?? 'N'));
    });
    createInterface(doctor.child.stdout).on('line', async (line) => {
      if (line.startsWith('Press')) board.tap(pins[line.slice(6, 8)]);
      if (!line.startsWith('Turn')) return;
      // To and fro, since there is no telling when the doctor has taken its first reading.
      for (
        let value = 1023;
        !/Level.* reads/.test(doctor.stdout) && !('code' in doctor);
        value = 1023 - value
      ) {
        board.emulator.send({ type: 'turn', pin: POT, value });
        await delay(200);
      }
    });
    const { code, stdout } = await doctor.exited;
    const lines = (kind) =>
      [...stdout.matchAll(new RegExp(`^  ${kind} +(.*)$`, 'gm'))].map(([, finding]) => finding);
    return { code, well: lines('ok'), problems: lines('PROBLEM') };
  }

  it('finds nothing wrong with a board that is wired as the flow says', async () => {
    await board.plugIn(courseWiring({ lcd: { columns: 20, rows: 4, address: 0x3f } }));
    const { code, well, problems } = await visit(RIGHT);
    assert.deepEqual([code, problems, well.length], [0, [], 14]);
    assert.ok(well.includes('the LCD answers at 0x3F') && well.includes('Level (A0) reads from 0 to 1023'));
  });

  it('names swapped, dead, floating and stuck parts, and a missing LCD', async () => {
    await board.plugIn(courseWiring({ lcd: null, buttons: [2, 3, 5] }));
    board.setButton(5, true);
    const { code, problems } = await visit({ ...RIGHT, L1: 12, L2: 13, LS: 8, B1: 3, B2: 2 });
    assert.deepEqual(
      problems.map((finding) => finding.replace(/(?<!swapped)[:;].*/, '')),
      [
        'no LCD answers at 0x27 or 0x3F',
        'swapped: L2 is wired to D13, where L1 belongs',
        'swapped: L1 is wired to D12, where L2 belongs',
        'LS (D9) does not light',
        'B3 (D4) is floating',
        'B4 (D5) is stuck',
        'swapped: B1 is wired to D3, where B2 belongs',
        'swapped: B2 is wired to D2, where B1 belongs',
      ],
    );
    assert.equal(code, 1);
  });

  it('shows a text on a parallel LCD, and names its wires if that cannot be read', async () => {
    const data = tempDir();
    const flows = join(data, 'lcd.json');
    const screen = { id: 'screen', type: 'lcd screen', arduino: 'board', size: '20x4', wiring: 'parallel' };
    writeFileSync(flows, JSON.stringify([{ id: 'board', type: 'arduino-board', device: 'gmb' }, screen]));
    await board.plugIn([{ kind: 'lcd', columns: 20, rows: 4, pins: [12, 11, 5, 4, 3, 2] }]);
    const doctor = arcade(['doctor', '--data', data, '--flows', flows, '--board', `gmb=${board.path}`]);
    await board.shows(/arcade doctor/);
    for (const [question, answer] of [
      ['Does the LCD', 'n'],
      ['Do any blocks', 'y'],
    ]) {
      await eventually(() => doctor.stdout.includes(question), question);
      doctor.child.stdin.write(`${answer}\n`);
    }
    assert.match(
      (await doctor.exited).stdout,
      /PROBLEM the LCD shows no text.*RW to GND, RS to D12, E to D11, D4 to D5/,
    );
  });

  it('reads a sensor, and names an I2C device that is missing', async () => {
    const data = tempDir();
    const flows = join(data, 'i2c.json');
    const devices = ['0x48', '0x68'].map((address) => ({
      id: address,
      type: 'i2c',
      arduino: 'board',
      address,
    }));
    writeFileSync(flows, JSON.stringify([{ id: 'board', type: 'arduino-board', device: 'gmb' }, ...devices]));
    await board.plugIn([{ kind: 'i2c', place: 'sensor', address: 0x48, isLm75: true }]);
    const args = ['doctor', '--data', data, '--flows', flows, '--board', `gmb=${board.path}`];
    const { stdout } = await arcade(args).exited;
    assert.match(stdout, /ok +the LM75 at 0x48 reads 21.5 °C\n +PROBLEM no I2C device answers at 0x68/);
  });

  it('turns a servo, once it may', async () => {
    await board.plugIn([{ kind: 'servo', pin: 9 }]);
    const flows = join(tempDir(), 'flows.json');
    writeFileSync(flows, JSON.stringify(stockFlow({ Arm: pinOut(9, 'SERVO') })));
    const doctor = arcade([
      'doctor',
      '--data',
      tempDir(),
      '--flows',
      flows,
      '--board',
      `bench=${board.path}`,
    ]);
    await eventually(() => /May Arm turn/.test(doctor.stdout), 'the question');
    assert.equal(board.view.states[9], undefined);
    doctor.child.stdin.write('\n');
    await eventually(() => /Did Arm turn/.test(doctor.stdout) && board.view.states[9] === 90, 'the turn');
    doctor.child.stdin.write('n\n');
    assert.match((await doctor.exited).stdout, /PROBLEM Arm \(D9\) does not turn: its brown wire/);
  });

  it('stops at a port that is not there, and has nothing to check on an emulated board', async () => {
    assert.deepEqual((await visit(RIGHT)).problems, [`${board.path} is not there; plug the board in`]);
    const { code, stdout } = await arcade(['doctor', '--data', tempDir()]).exited;
    assert.match(stdout, /ok +Node \d+[^]*gmb: emulated/);
    assert.equal(code, 0);
  });
});
