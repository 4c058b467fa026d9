import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ARCADE, FIRMATA, PIN_MODES } from '../../dist/board/protocol.js';
import { HEX_FILE, PACKAGE_ROOT } from '../../dist/paths.js';
import { tempDir } from '../support/launcher.js';
import { describeWith } from '../support/tools.js';

const FIRMWARE = join(PACKAGE_ROOT, 'firmware');
const SKETCH = join(FIRMWARE, 'arcade');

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

  it("fits beside a Nano's old bootloader, and leaves half of the RAM to the stack", () => {
    const [text, data, bss] = made.stdout.split('\n')[1].trim().split(/\s+/).map(Number);
    assert.ok(text + data <= 30_720, `${text + data} bytes of flash`);
    assert.ok(data + bss <= 1024, `${data + bss} bytes of RAM`);
  });

  it('has no heap', () => {
    const symbols = spawnSync('avr-nm', [join(build, 'arcade.elf')], { encoding: 'utf8' }).stdout;
    assert.match(symbols, / main$/m);
    assert.doesNotMatch(symbols, /malloc|__brkval/);
  });

  for (const [board, flags] of Object.entries({
    'a Mega': '-mmcu=atmega2560',
    'a Leonardo': '-mmcu=atmega32u4',
    'a Pro Mini at 8 MHz': '-mmcu=atmega328p -UF_CPU -DF_CPU=8000000L',
  })) {
    it(`stops with the reason when it is built for ${board}`, () => {
      const core = '/usr/share/arduino/hardware/arduino/avr';
      const includes = ['-I', `${core}/cores/arduino`, '-I', `${core}/variants/standard`];
      const { status, stderr } = spawnSync(
        'avr-g++',
        [
          '-E',
          '-Os',
          '-x',
          'c++',
          '-DF_CPU=16000000L',
          ...flags.split(' '),
          ...includes,
          join(SKETCH, 'arcade.ino'),
        ],
        { encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe'] },
      );
      assert.notEqual(status, 0);
      assert.match(stderr, /#error "This sketch needs an ATmega328P at 16 MHz/);
    });
  }
});

describe("the sketch's source", () => {
  const moduleOf = (path) => basename(path).replace(/\..*/, '');
  const files = readdirSync(SKETCH, { recursive: true })
    .filter((path) => /\.(ino|cpp|h)$/.test(path))
    .map((path) => {
      const text = readFileSync(join(SKETCH, path), 'utf8');
      const uses = [...text.matchAll(/^#include "(.+)"/gm)].map(([, header]) => moduleOf(header));
      return { path, text, uses, code: text.replace(/\/\/.*/g, ''), module: moduleOf(path) };
    });
  const drivers = files.filter(({ path }) => path.includes('drivers'));
  const modulesWith = (pattern) => [
    ...new Set(files.filter(({ code }) => pattern.test(code)).map(({ module }) => module)),
  ];

  it('has no circle among its files', () => {
    const visit = (module, trail) => {
      assert.ok(!trail.includes(module), [...trail, module].join(' > '));
      const uses = files.filter((file) => file.module === module).flatMap((file) => file.uses);
      for (const other of new Set(uses)) if (other !== module) visit(other, [...trail, module]);
    };
    visit('arcade', []);
  });

  it('has drivers that know nothing of the serial line, and explain themselves', () => {
    const names = drivers.map(({ module }) => module);
    assert.ok(names.includes('lcd'));
    for (const { path, uses, text } of drivers) {
      assert.deepEqual(
        uses.filter((other) => !names.includes(other)),
        [],
        path,
      );
      if (path.endsWith('.h')) assert.match(text, /^\/\/ .{40}/, path);
    }
    assert.deepEqual(modulesWith(/\bSerial\b/), ['line']);
  });

  it('uses registers only for sleep, wake-up, servos and the I2C bus', () => {
    const register =
      /\b(ISR|(PORT|PIN|DDR)[BCD]|(UCSR|UBRR|UDR|TCCR|TIMSK|OCR|TCNT|PCMSK)\d\w*|TW[BCD]R|ADCSRA|ADMUX)\b/;
    assert.deepEqual(modulesWith(register).sort(), ['pin_change', 'power', 'servo', 'twi']);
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
