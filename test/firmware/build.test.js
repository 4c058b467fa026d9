import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ARCADE, FIRMATA, PIN_MODES } from '../../dist/board/protocol.js';
import { HEX_FILE, PACKAGE_ROOT } from '../../dist/paths.js';
import { tempDir } from '../support/launcher.js';
import { describeWith } from '../support/tools.js';

const FIRMWARE = join(PACKAGE_ROOT, 'firmware');

describeWith(['make', 'gcc-avr', 'avr-libc', 'arduino-core-avr'], 'the sketch, built afresh', () => {
  const build = tempDir();
  const hex = join(build, 'arcade.hex');
  let made;
  before(() => {
    made = spawnSync('make', ['-s', '-j2', '-C', FIRMWARE, `BUILD=${build}`, `HEX=${hex}`], {
      encoding: 'utf8',
    });
  });

  it('compiles with no warning', () => {
    assert.deepEqual([made.status, made.stderr], [0, '']);
  });

  it('is the committed hex', () => {
    assert.ok(
      readFileSync(hex).equals(readFileSync(HEX_FILE)),
      'arcade.hex is stale: run "npm run firmware"',
    );
  });

  it('fits in 10 KB of flash and 700 bytes of RAM', () => {
    const [text, data, bss] = made.stdout.split('\n')[1].trim().split(/\s+/).map(Number);
    assert.ok(text + data <= 10 * 1024, `${text + data} bytes of flash`);
    assert.ok(data + bss <= 700, `${data + bss} bytes of RAM`);
  });

  it('has no heap', () => {
    const symbols = spawnSync('avr-nm', [join(build, 'arcade.elf')], { encoding: 'utf8' }).stdout;
    assert.match(symbols, / main$/m);
    assert.doesNotMatch(symbols, /malloc|__brkval/);
  });
});

describe('the protocol', () => {
  const header = readFileSync(join(FIRMWARE, 'arcade', 'protocol.h'), 'utf8');
  const defines = [...header.matchAll(/^#define (\w+) (.+)$/gm)].map(([, name, value]) => [
    name,
    value.startsWith('"') ? JSON.parse(value) : Number(value),
  ]);
  const withPrefix = (prefix) =>
    Object.fromEntries(
      defines
        .filter(([name]) => name.startsWith(prefix))
        .map(([name, value]) => [name.slice(prefix.length), value]),
    );

  it('has the same numbers in C and in TypeScript', () => {
    assert.deepEqual(withPrefix('ARCADE_'), ARCADE);
    assert.deepEqual(
      withPrefix('MODE_'),
      Object.fromEntries(Object.entries(PIN_MODES).map(([use, mode]) => [use.toUpperCase(), mode])),
    );
    for (const [name, value] of Object.entries(FIRMATA)) assert.equal(withPrefix('')[name], value, name);
  });
});
