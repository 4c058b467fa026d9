import assert from 'node:assert/strict';
import fc from 'fast-check';
import { barOf, pagesOf } from '../../dist/board/lcd-layout.js';
import { pickExcept } from '../../dist/engine/random.js';
import { levelOf, roundSeconds } from '../../dist/games/binary/rules/difficulty.js';
import { bitsOf, hasWrongBit, pressBit } from '../../dist/palette/bit-split/bits.js';

const SEEDED = { seed: 1, numRuns: 300 };
const SMALL = { columns: 16, rows: 2 };

describe('levels', () => {
  it('take 256 counts each', () => {
    const levels = Array.from({ length: 1024 }, (_, reading) => levelOf(reading, 4));
    assert.deepEqual(
      levels,
      [1, 2, 3, 4].flatMap((level) => Array(256).fill(level)),
    );
  });

  it('change once at most while a pot jitters by 2 counts', () => {
    for (let centre = 2; centre < 1022; centre++) {
      for (let level of [1, 2, 3, 4]) {
        level = levelOf(centre, 4, level);
        let changes = 0;
        for (const jitter of [2, -2, 2, -2, 1]) {
          const next = levelOf(centre + jitter, 4, level);
          changes += next !== level;
          level = next;
        }
        assert.ok(changes <= 1, `at ${centre}`);
      }
    }
  });
});

describe('round times', () => {
  it('keep a T1 that is below the shortest time', () => {
    assert.equal(roundSeconds({ firstSeconds: 0.3, shortestSeconds: 0.5, factor: 0.2 }, 4), 0.3);
  });
});

describe('bits', () => {
  it('compose and split as binary is written', () => {
    assert.equal(
      [1, 2, 4].reduce((pattern, place) => pressBit(pattern, place, 4, false), 0),
      13,
    );
    assert.deepEqual(bitsOf(19, 5), [1, 0, 0, 1, 1]);
    assert.deepEqual([hasWrongBit(8, 13), hasWrongBit(10, 13)], [false, true]);
  });
});

describe('a pick', () => {
  it('maps the draws one to one onto the numbers that are allowed', () => {
    for (let excluded = -1; excluded <= 16; excluded++) {
      const picks = [];
      for (let draw = 0, last = 0; draw <= last; draw++) {
        picks.push(pickExcept((from, to) => ((last = to - from), from + draw), 0, 15, excluded));
      }
      assert.deepEqual(
        picks,
        [...Array(16).keys()].filter((number) => number !== excluded),
      );
    }
  });
});

describe('LCD text', () => {
  const cases = {
    'Perché più già': [['Perche piu gia']],
    'Perche\u0301 “sì” – ß': [['Perche "si" - ss']],
    'a\tb\r\nc\\d~\r\n': [['a b', 'c/d-']],
    '21.5°C 70℉ 5\u03bcs': [['21.5°C 70°F 5µs']],
    'Gru\u0308n Öl ñ 1\u2126': [['Grün Ol ñ 1Ω']],
    'ゲーム パス ｱﾟ': [['ｹﾞｰﾑ ﾊ°ｽ ｱ°']],
    'Won 🎉': [['Won :tada:']],
    '\u0001\u0005ok\u007f': [['ok']],
    'Supercalifragilistic is': [['Supercalifragili', 'stic is']],
    'Welcome\nPress B1 to Start\n\nLevel 1': [['Welcome'], ['Press B1 to', 'Start'], ['Level 1']],
    '': [['']],
  };
  for (const [text, pages] of Object.entries(cases)) {
    it(`lays out ${JSON.stringify(text)}`, () => assert.deepEqual(pagesOf(text, SMALL), pages));
  }

  it('loses and cuts no word that fits a row', () => {
    const piece = fc.tuple(
      fc.stringMatching(/^[a-z!?]{1,16}$/),
      fc.constantFrom(' ', '  ', '\n', '\r\n', '\n\n', '\t'),
    );
    const property = fc.property(
      fc.array(piece, { minLength: 1, maxLength: 30 }),
      fc.integer({ min: 1, max: 4 }),
      (pieces, rows) => {
        const pages = pagesOf(pieces.flat().join(''), { columns: 16, rows });
        assert.deepEqual(
          pages.flat().join(' ').trim().split(/ +/),
          pieces.map(([word]) => word),
        );
      },
    );
    fc.assert(property, SEEDED);
  });

  it('fits the glass and the character ROM, whatever it is given', () => {
    const property = fc.property(fc.string({ unit: 'binary', maxLength: 100, size: 'max' }), (text) => {
      const pages = pagesOf(text, SMALL);
      assert.ok(pages.length > 0);
      for (const page of pages)
        assert.ok(
          page.length <= 2 &&
            page.every((row) => /^[ -[\]-}¥→←｡-ﾞ·°αäβεµσρ√¢ñöθ∞ΩüΣπ千万円÷█]{0,16}$/.test(row)),
        );
    });
    fc.assert(property, SEEDED);
  });

  it('has a bar that is empty only at zero', () => {
    assert.deepEqual(
      [0, 0.001, 0.5, 1].map((share) => barOf(share, 3)),
      ['', '\x01', '\x05\x03', '\x05\x05\x05'],
    );
  });
});
