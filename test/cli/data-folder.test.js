import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { prepareUserFlows } from '../../dist/data/user-flows.js';
import { SHIPPED_FLOWS } from '../../dist/paths.js';
import { edited } from '../support/arcade.js';
import { deploy } from '../support/browser.js';
import { arcade, launch, tempDir } from '../support/launcher.js';
import { PagePlayer } from '../support/page-player.js';
import { savedGames } from '../support/scores.js';
import { unhurried } from '../support/unhurried.js';

const fixture = (name) => join(import.meta.dirname, '../fixtures', name);
const TAB = { id: 'tab', type: 'tab', label: 'Mine' };
const flowsIn = (data) => join(data, 'flows.json');

async function refusalOf(args, options) {
  const { code, stderr } = await arcade(args, options).exited;
  assert.match(stderr, /^arcade: .+\n$/);
  assert.equal(code, 1);
  return stderr;
}

describe('beside a running arcade', () => {
  let first;
  before(async () => (first = await launch([], { flows: [TAB] })));
  after(() => first.stop());

  it('a second on its data folder is refused, before the port is', async () => {
    const refusal = await refusalOf(['--data', first.data, '--port', String(first.port)]);
    assert.match(refusal, /another arcade is using .*--data/);
  });

  it('a second on its flows file is refused, under another name too', async () => {
    const link = join(tempDir(), 'link');
    symlinkSync(first.data, link, 'junction');
    const refusal = await refusalOf(['--data', tempDir(), '--port', '0', '--flows', flowsIn(link)]);
    assert.match(refusal, /another arcade is running/);
  });

  it('neither flows nor scores are restored, but scores are read', async () => {
    for (const command of [['restore'], ['scores', 'restore', fixture('scores-v1.sqlite')]])
      assert.match(await refusalOf([...command, '--data', first.data]), /stop it first/);
    assert.deepEqual(JSON.parse(readFileSync(flowsIn(first.data))), [TAB]);
    assert.match((await arcade(['scores', '--data', first.data]).exited).stdout, /No game/);
  });

  it('the folder is free as soon as that one is killed, and one of two rivals gets it', async () => {
    await first.stop('SIGKILL');
    const rivals = [0, 1].map(() => arcade(['--data', first.data, '--port', '0']));
    const said = await Promise.all(rivals.map((rival) => rival.says(/Edit:|another arcade/)));
    await Promise.all(rivals.map((rival) => rival.stop()));
    assert.deepEqual(said.flat().sort(), ['Edit:', 'another arcade']);
  });
});

describe('a damaged flows.json', () => {
  for (const content of ['', '[{"id":"ta']) {
    it(`names the ways back, which work: '${content}'`, async () => {
      const data = tempDir();
      const start = ['--data', data, '--port', '0'];
      writeFileSync(flowsIn(data), content);
      const refusal = await refusalOf(start, { env: { ...process.env, ARCADE_COMMAND: 'npm start --' } });
      assert.ok(refusal.endsWith(`npm start -- restore --data "${data}"\n`), refusal);
      assert.doesNotMatch(refusal, /backup/);

      await arcade(['restore', '--data', data]).exited;
      const started = await launch([], { data });
      await deploy(started.url, [TAB]);
      await started.stop();
      writeFileSync(flowsIn(data), content);
      const [, backup] = /backup (.+) over it/.exec(await refusalOf(start));
      assert.deepEqual(readFileSync(backup), readFileSync(SHIPPED_FLOWS));
    });
  }
});

describe('the limit of 20 MB', () => {
  const ofSize = (bytes) => [
    { ...TAB, info: 'x'.repeat(bytes - JSON.stringify([{ ...TAB, info: '' }]).length) },
  ];

  it('lets a deploy of that size through to the next start, and refuses one byte more', async () => {
    const started = await launch([], { flows: [TAB] });
    await deploy(started.url, ofSize(20_000_000));
    const post = (path, body) =>
      fetch(started.url + path, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      });
    for (const [path, body] of [
      ['/flows', ofSize(20_000_001)],
      ['/flows', ofSize(30_000_000)],
      ['/flow', { label: 'One more', nodes: [] }],
    ]) {
      const response = await post(path, body);
      assert.match(await response.text(), /the flows are larger than 20 MB/);
      assert.ok(!response.ok);
    }
    assert.doesNotMatch((await started.stop()).stderr, /^ +at /m);
    await (await launch([], { data: started.data })).stop();
    assert.equal(readFileSync(flowsIn(started.data)).length, 20_000_000);
  });
});

describe('a data folder of release 0.1.0', () => {
  const released = gunzipSync(readFileSync(fixture('flows-0.1.0.json.gz')));
  const redrawn = JSON.parse(released).map((node) => (node.type === 'group' ? { ...node, w: 1 } : node));

  function followsUpgrade(content) {
    const [data, upgrade] = [tempDir(), flowsIn(tempDir())];
    writeFileSync(flowsIn(data), content);
    writeFileSync(
      join(data, 'flows.shipped.sha256'),
      `${createHash('sha256').update(released).digest('hex')}\n`,
    );
    writeFileSync(upgrade, JSON.stringify([TAB]));
    return readFileSync(prepareUserFlows(data, upgrade)).equals(readFileSync(upgrade));
  }

  it('opens whole: its edited flows play, beside its scores, settings and taught dots', async function () {
    this.timeout(120_000);
    const data = tempDir();
    const kept = { 'settings.json': 'settings-v1.json', 'dot-maps.json': 'dot-maps-v1.json' };
    for (const [name, from] of Object.entries({ ...kept, 'scores.sqlite': 'scores-v1.sqlite' }))
      copyFileSync(fixture(from), join(data, name));
    const flows = unhurried(edited({ 'gmb-lost-wait': { name: 'mine' } }, JSON.parse(released)));
    // The settings give gmb a real board, so this one has another name.
    const started = await launch([], { data, flows: edited({ 'gmb-board': { device: 'other' } }, flows) });
    const earlier = await savedGames(data);
    assert.equal(await (await PagePlayer.at(started.url, 'other')).playBinary(1), 1);
    await started.stop();

    const games = await savedGames(data);
    assert.deepEqual([earlier.length, games.slice(0, 2), games[2].score], [2, earlier, 1]);
    assert.match(readFileSync(flowsIn(data), 'utf8'), /"mine"/);
    for (const [name, from] of Object.entries(kept))
      assert.deepEqual(readFileSync(join(data, name)), readFileSync(fixture(from)));
  });

  it('follows an upgrade, also after a deploy that changed nothing', () => {
    assert.deepEqual([released, JSON.stringify(redrawn)].map(followsUpgrade), [true, true]);
  });

  it('keeps flows in which a node was moved, or the tabs', () => {
    const moved = redrawn.map((node) => (node.id === 'gmb-leds-ls' ? { ...node, x: 1 } : node));
    for (const flows of [moved, redrawn.toReversed()]) assert.ok(!followsUpgrade(JSON.stringify(flows)));
  });
});
