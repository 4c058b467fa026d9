import assert from 'node:assert/strict';
import { arcade, tempDir } from '../support/launcher.js';

async function solve(...args) {
  const { code, stdout, stderr } = await arcade(['solve', ...args]).exited;
  assert.deepEqual({ code, stderr }, { code: 0, stderr: '' });
  return args.includes('--json') ? JSON.parse(stdout) : stdout;
}

describe('arcade solve', () => {
  it('sums up all Mastermind games, and its hardest secret takes that long when traced', async () => {
    const { games, total, worst, hardest, histogram, ...rest } = await solve('mastermind', '--all', '--json');
    assert.deepEqual({ games, worst, rest }, { games: 10_000, worst: 7, rest: {} });
    assert.ok(total <= 55_750);
    assert.equal(
      Object.entries(histogram).reduce((sum, [guesses, count]) => sum + guesses * count, 0),
      total,
    );
    assert.equal(hardest.length, histogram[worst]);
    assert.equal((await solve('mastermind', '--secret', hardest[0], '--json')).turns.length, worst);
  });

  it('prints the summary for another strategy', async () => {
    const text = await solve('mastermind', '--all', '--strategy', 'First Fit', '--data', tempDir());
    assert.match(text, /Total +87,321 guesses\nAverage +8\.7321\nWorst +13\nHardest +\d{4}/);
    assert.match(text, /^ +1 +1 +#$/m);
  });

  it('traces a secret, and keeps its zeros', async () => {
    const text = await solve('mastermind', '--secret', ' 0042 ');
    assert.match(text, /^Guess 1: 0123 +1 exact, 1 near +1,260 numbers left\n/);
    assert.match(text, /KNOWN +4 is in place 3\n[^]*NEVER +9 is absent\nFound 0042 in \d guesses\.\n$/);
  });

  it('counts Minesweeper layouts', async () => {
    const counts = await solve('minesweeper', '--size', '5x5', '--mines', '4', '--first', 'A1', '--json');
    assert.deepEqual(counts, { layouts: 5985, solvable: 3462 });
    const text = await solve(
      'minesweeper',
      '--size',
      '5 X 5',
      '--mines',
      '3',
      '--first',
      'e5',
      '--data',
      tempDir(),
    );
    assert.match(text, /Layouts +1,330\nNeed no guess +1,044 \(78\.5%\)\n$/);
  });

  it('says when it samples, and follows the seed', async () => {
    const args = ['minesweeper', '--size', '7x7', '--mines', '10', '--tries', '1000'];
    assert.match(await solve(...args), /3,190,187,286\n.*about .* random sample of 1,000 layouts/);
    const first = await solve(...args, '--json');
    assert.equal(first.sampled, 1000);
    assert.notEqual((await solve(...args, '--json', '--seed', '2')).solvable, first.solvable);
  });

  for (const [args, cause] of [
    ['mastermind', /give --all/],
    ['mastermind --secret 42', /four digits/],
    ['mastermind --secret abcd', /four digits/],
    ['mastermind --all --secret 1234', /cannot be used with/],
    ['mastermind --all --strategy luck', /no strategy "luck"; use best, first-fit, knuth or entropy/],
    ['minesweeper --size 5', /such as 5x5/],
    ['minesweeper --size 8x5', /4 to 7 columns and rows, not 8x5/],
    ['minesweeper --first F1', /no dot "F1"; its dots are A1 to E5/],
    ['minesweeper --mines 17 --first C3', /room for 16 mines/],
    ['chess', /unknown command 'chess'/],
  ]) {
    it(`refuses "${args}" in one line`, async () => {
      const { code, stdout, stderr } = await arcade(['solve', ...args.split(' ')]).exited;
      assert.deepEqual({ code, stdout }, { code: 1, stdout: '' });
      assert.match(stderr, /^arcade: .*\n$/);
      assert.match(stderr, cause);
    });
  }
});
