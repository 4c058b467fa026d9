import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { compileSketch } from '../../dist/compiler/sketch.js';
import { flowOf } from '../../dist/engine/catalogue.js';
import { requireNoSecrets } from '../../dist/hand-in/secrets.js';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { allShippedFlows, Arcade, edited, shippedFlows } from '../support/arcade.js';
import { problemsIn } from '../support/flow.js';
import { exportHandIn } from '../support/hand-in.js';
import { tempDir } from '../support/launcher.js';
import { withFunction, withKnuth } from '../support/sketches.js';
import { MASTERMIND_WIRING, TestBoard } from '../support/test-board.js';

/** The zip's files, and under "said" what the command printed. */
async function exported(options) {
  const { code, stdout, stderr, zip } = await exportHandIn(options);
  assert.deepEqual([code, stderr], [0, '']);
  const files = Object.entries(unzipSync(readFileSync(zip))).map(([name, bytes]) => [name, strFromU8(bytes)]);
  return Object.defineProperty(Object.fromEntries(files), 'said', { value: stdout });
}

const filesWith = (files, text) => Object.keys(files).filter((name) => files[name].includes(text));

function assertSketchOf(flows, files) {
  const { name, files: wanted } = compileSketch(flowOf(flows), 'gmb');
  const sources = Object.entries(files).filter(([path]) => path.startsWith('src/'));
  assert.deepEqual(
    Object.fromEntries(sources.map(([path, text]) => [path.replace(`src/${name}/`, ''), text])),
    wanted,
  );
}

function assertNoLooseEnds(flows) {
  const ids = flows.map(({ id }) => id);
  const named = flows.flatMap(({ z, g, wires, links, nodes }) =>
    [z, g, wires, links, nodes].flat(2).filter(Boolean),
  );
  assert.deepEqual([named.filter((id) => !ids.includes(id)), problemsIn(flows)], [[], []]);
}

/** Secrets in all the places that are no part of a game. `source` is a node of it that sends. */
function withSecrets(flows, game, source) {
  const z = `${game}-tab`;
  const secret = (name) => ({ name, type: 'str', value: 'SECRET' });
  const { wires } = flows.find(({ id }) => id === source);
  return [
    ...edited(
      { [z]: { env: [secret('TOKEN')] }, [source]: { wires: wires.map((ids) => [...ids, 'post']) } },
      flows,
    ),
    { id: 'globals', type: 'global-config', env: [secret('GLOBAL')] },
    { id: 'home', type: 'tab', label: 'SECRET' },
    { id: 'bot', type: 'function', z: 'home', func: 'msg.token = "SECRET"; return msg;', wires: [[]] },
    { id: 'broker', type: 'mqtt-broker', broker: 'SECRET.invalid' },
    { id: 'post', type: 'mqtt out', z, broker: 'broker', topic: '${TOKEN}', name: 'SECRET', wires: [] },
    { id: 'banner', type: 'ui-template', z, format: '<img src="/?key=SECRET">', wires: [[]] },
    { id: 'spare', type: 'change', z, d: true, rules: [{ t: 'set', p: 'a', to: 'SECRET' }], wires: [[]] },
    { id: 'unused', type: 'subflow', name: 'SECRET', in: [], out: [] },
  ];
}

function fileWith(name, content, dir = tempDir()) {
  writeFileSync(join(dir, name), content);
  return join(dir, name);
}

describe('arcade export', () => {
  it('holds the compiled game, its flow and the documents, and no video but your own', async () => {
    const files = await exported({ dir: join(tempDir(), 'new') });
    const doc =
      'README.md breadboard.svg circuit.fzz flows.json schematic.svg scores-by-level.svg states.svg';
    assert.deepEqual(
      Object.keys(files)
        .filter((name) => !name.startsWith('src/'))
        .sort(),
      doc.split(' ').map((name) => `doc/${name}`),
    );
    assertSketchOf(allShippedFlows(), files);
    const own = JSON.parse(files['doc/flows.json']);
    assertSketchOf(own, files);
    assertNoLooseEnds(own);
    assert.deepEqual(
      own.filter(({ id, type }) => !id.startsWith('gmb-') || type.startsWith('ui-')),
      [],
    );
    assert.match(
      files['doc/README.md'],
      /The sketch was generated[^]*Video: none was given[^]*T1 = 8 s[^]*F is 0.05, 0.1, 0.15 or 0.2/,
    );
    assert.match(files.said, /It has no video/);
  });

  it('holds nothing that is no part of the sketch', async () => {
    const files = await exported({ flows: withSecrets(allShippedFlows(), 'gmb', 'gmb-good-score') });
    assert.deepEqual(filesWith(files, 'SECRET'), []);
    assertNoLooseEnds(JSON.parse(files['doc/flows.json']));
  });

  it('keeps the subflows that the game uses, and of the variables only those that its nodes use', async () => {
    const variable = (name, value, type = 'str') => ({ name, value, type });
    const shipped = shippedFlows();
    const wait = shipped.find(({ id }) => id === 'gmb-good-wait');
    const flows = [
      ...edited(
        {
          'gmb-tab': { env: [variable('PIN', 'SECRET'), variable('PAUSE', 'LONG', 'env')] },
          'gmb-leds': { env: [variable('PIN', '7'), variable('KEY', 'SECRET')] },
          'gmb-leds-l1': { pin: '${PIN}' },
          'gmb-good-wait': {
            type: 'subflow:pause',
            env: [variable('SECONDS', 'PAUSE', 'env'), variable('TOPIC', 'SECRET')],
          },
        },
        shipped,
      ),
      { id: 'globals', type: 'global-config', env: [variable('LONG', '2.75'), variable('KEY', 'SECRET')] },
      {
        id: 'pause',
        type: 'subflow',
        name: 'pause',
        env: [variable('TOPIC', 'SECRET')],
        in: [{ wires: [{ id: 'inner' }, { id: 'tell' }] }],
        out: [{ wires: [{ id: 'inner', port: 0 }] }],
      },
      { ...wait, id: 'inner', z: 'pause', g: undefined, seconds: '${SECONDS}', wires: [[]] },
      { id: 'tell', type: 'mqtt out', z: 'pause', topic: '${TOPIC}', wires: [] },
    ];
    const files = await exported({ flows });
    assert.deepEqual(filesWith(files, 'SECRET'), []);
    assertSketchOf(flows, files);
    assertSketchOf(JSON.parse(files['doc/flows.json']), files);
  });

  it('keeps names as text in its README', async () => {
    const name = '<img src=x> [a](b) *c* &amp;\n# d #';
    const files = await exported({ flows: edited({ 'gmb-game': { name }, 'gmb-round-timer': { name } }) });
    const escaped = String.raw`\<img src=x> \[a](b) \*c\* \&amp; # d \#`;
    assert.ok(files['doc/README.md'].startsWith(`# ${escaped}\n`));
    assert.ok(files['doc/README.md'].includes(`| ${escaped} | T1 |`));
  });

  it('gives a game that cannot be compiled the Firmata sketch and a flow that plays, and says so', async () => {
    const flows = withSecrets(
      withKnuth(),
      'mastermind',
      allShippedFlows().find(({ z, type }) => z === 'mastermind-tab' && type === 'on phase').id,
    );
    const files = await exported({ flows, args: ['--game', 'mastermind'] });
    const sketch = readdirSync(join(PACKAGE_ROOT, 'firmware/arcade'), { recursive: true }).filter((name) =>
      name.includes('.'),
    );
    assert.deepEqual(
      Object.keys(files)
        .filter((name) => name.startsWith('src/'))
        .sort(),
      [...sketch.map((name) => `src/arcade/${name}`), 'src/flows.json'].sort(),
    );
    assert.match(files.said, /cannot be compiled to C:\n {2}Mastermind > [^]*does not play by itself/);
    assert.match(files['doc/README.md'], /could not be compiled to C, so the board does not play by itself/);
    assert.doesNotMatch(files['doc/README.md'], /T1/);
    assert.deepEqual(filesWith(files, 'SECRET'), []);
    const own = JSON.parse(files['src/flows.json']);
    assertNoLooseEnds(own);
    const arcade = await Arcade.start({
      flows: own,
      name: 'mastermind',
      board: new TestBoard(MASTERMIND_WIRING),
    });
    await arcade.shows(/guess/i);
  });

  it('leaves no node of such a game out, and takes none of another game', async () => {
    const own = JSON.parse(
      (await exported({ flows: withKnuth(), args: ['--game', 'mastermind'] }))['src/flows.json'],
    );
    const idsOf = (flows) => flows.filter(({ type }) => type !== 'comment').map(({ id }) => id);
    const isOwn = ({ id }) => id.startsWith('mastermind') || /-(dashboard|theme)$/.test(id);
    assert.deepEqual(idsOf(own), idsOf(shippedFlows('mastermind').filter(isOwn)));
  });

  it('keeps a function that steers such a game, and not one that only posts its score', async () => {
    const flows = withSecrets(withFunction(), 'gmb', 'gmb-good-score').map((node) =>
      node.id === 'post'
        ? { ...node, type: 'function', func: 'flow.set("sentWith", env.get("TOKEN"));' }
        : node,
    );
    const files = await exported({ flows });
    assert.deepEqual([filesWith(files, 'SECRET'), filesWith(files, '"my rule"')], [[], ['src/flows.json']]);
  });

  it("follows the user's pins, times and video, and leaks nothing", async () => {
    const data = tempDir();
    for (const name of ['flows_cred.json', 'settings.json', 'scores.sqlite']) fileWith(name, 'SECRET', data);
    const flows = edited({
      'gmb-leds-l1': { pin: '7', credentials: { password: 'SECRET' } },
      'gmb-tab': {
        env: [{ name: 'KEY', type: 'cred', value: 'SECRET' }],
        info: 'mqtt://me:SECRET@localhost',
      },
      'gmb-round-timer': { firstSeconds: 6.5 },
      'gmb-welcome-wait': { seconds: 42 },
    });
    const files = await exported({ flows, data, args: ['--video', fileWith('mine.MOV', 'my film')] });
    assert.match(files['doc/README.md'], /\| D7 \| L1: [^]*\| T1 \| 6\.5 \|[^]*T1 = 6\.5 s/);
    assert.match(files['doc/schematic.svg'], />D7</);
    assert.match(files['doc/states.svg'], />after 42 s</);
    assert.deepEqual([files['doc/video.mov'], files['doc/video.mp4']], ['my film', undefined]);
    assert.deepEqual(
      Object.keys(files).filter((name) => files[name].includes('SECRET') || files[name].includes(data)),
      [],
    );
  });

  it('writes no password that is typed into the game, unless told to', async () => {
    const flows = edited({ 'gmb-round-timer': { info: 'Wi-Fi password: hunter22' } });
    const { code, stderr, dir } = await exportHandIn({ flows });
    assert.match(stderr, /looks like a password or a key is in Give Me the Binary > .*--keep-secrets/);
    assert.deepEqual([code, stderr.includes('hunter22'), readdirSync(dir)], [1, false, []]);
    assert.ok((await exported({ flows, args: ['--keep-secrets'] }))['doc/flows.json'].includes('hunter22'));
  });

  it("tells secrets from a game's own words and from the names of variables", () => {
    const isRefused = (fields) => {
      try {
        requireNoSecrets(flowOf([]), [{ id: 'a', type: 'function', ...fields }]);
        return false;
      } catch (error) {
        assert.match(error.message, /looks like a password/);
        return true;
      }
    };
    const secrets = [
      { func: 'const apiKey = "abcdefgh";' },
      { func: "flow.set('botToken', 'abcdefgh');" },
      { func: 'msg.headers = { Authorization: "Bearer abcdefgh12345678" };' },
      { url: 'https://example.org/words?n=1&key=abcdefgh' },
      { password: 'abcdefgh' },
      { env: [{ name: 'API_TOKEN', value: 'abcdefgh', type: 'str' }] },
      { rules: [{ t: 'set', p: 'password', to: 'abcdefgh', tot: 'str' }] },
      { headers: [{ keyType: 'other', keyValue: 'X-Api-Key', valueType: 'other', valueValue: 'abcdefgh' }] },
    ];
    const others = [
      { func: 'const token = env.get("API_TOKEN"); const secret = "elephant"; msg.token = msg.player1;' },
      { text: 'Password: {{flow.entry}}', key: 'mastermind' },
      { password: '${PASSWORD}' },
      { rules: [{ t: 'set', p: 'token', to: 'payload', tot: 'msg' }] },
      ...allShippedFlows(),
    ];
    assert.deepEqual([secrets.filter((each) => !isRefused(each)), others.filter(isRefused)], [[], []]);
  });

  it('replaces a zip only with --force, and takes a link and another game', async () => {
    const dir = tempDir();
    const zip = fileWith('assignment-01.zip', 'mine', dir);
    assert.match((await exportHandIn({ dir })).stderr, /exists already; add --force/);
    assert.equal(readFileSync(zip, 'utf8'), 'mine');
    const files = await exported({
      dir,
      args: ['--force', '--game', 'minesweeper', '--video', 'https://example.org/v'],
    });
    assert.equal(files['doc/video-link.txt'], 'https://example.org/v\n');
    assert.match(files['doc/schematic.svg'], /74C922/);
  });

  it('finds a board with a serial path by its game', async () => {
    const paths = { 'gmb-board': { device: 'COM7' }, 'mastermind-board': { device: 'COM8' } };
    const flows = edited(paths, allShippedFlows());
    const files = await exported({ flows });
    assert.match(files['doc/README.md'], /^# Give Me the Binary\n\nThe game runs on the UNO R3 alone/);
    for (const game of ['Mastermind', 'com8'])
      assert.match((await exported({ flows, args: ['--game', game] }))['doc/README.md'], /^# Mastermind/);
  });

  for (const [what, options, message] of [
    ['a missing video', { args: ['--video', 'nothing.mp4'] }, /nothing\.mp4 is not a file/],
    ['a file that is no video', { args: ['--video', fileWith('settings.json', '{}')] }, /is not a video/],
    ['an unknown board', { args: ['--game', 'chess'] }, /no board named "chess"/],
    ['a pin that does not exist', { flows: edited({ 'gmb-leds-l1': { pin: '44' } }) }, /"L1".*no pin "44"/],
    [
      'two nodes on a pin',
      { flows: edited({ 'gmb-leds-l1': { pin: '2' } }) },
      /"L1".*D2 is also used by .* > "B1"/,
    ],
  ]) {
    it(`refuses ${what} in one line`, async () => {
      const { code, stderr, dir } = await exportHandIn(options);
      assert.match(stderr, message);
      assert.deepEqual([code, stderr.trim().split('\n').length, readdirSync(dir)], [1, 1, []]);
    });
  }
});
