import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parsers } from 'prettier/plugins/markdown';
import { PACKAGE_ROOT } from '../../dist/paths.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(PACKAGE_ROOT, 'doc'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('doc', name)),
];

const within = (node) => [node, ...(node.children ?? []).flatMap(within)];
const parsed = new Map();

async function partsOf(file) {
  if (!parsed.has(file)) parsed.set(file, within(await parsers.markdown.parse(readFileSync(file, 'utf8'))));
  return parsed.get(file);
}

/** As GitHub makes it. */
const anchorOf = (heading) =>
  within(heading)
    .map(({ value }) => value ?? '')
    .join('')
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

async function resolves(url, page) {
  const [path, anchor] = url.split('#').map(decodeURIComponent);
  const file = path ? join(dirname(page), path) : page;
  if (!existsSync(file)) return false;
  return (
    !anchor || (await partsOf(file)).some((part) => part.type === 'heading' && anchorOf(part) === anchor)
  );
}

describe('the manual', () => {
  it('has no link or picture that leads to a missing file or heading', async () => {
    const broken = [];
    let count = 0;
    for (const name of PAGES) {
      const page = join(PACKAGE_ROOT, name);
      for (const { url } of await partsOf(page)) {
        if (url === undefined || /^[a-z]+:/.test(url)) continue;
        count++;
        if (!(await resolves(url, page))) broken.push(`${name}: ${url}`);
      }
    }
    assert.ok(count > PAGES.length, `only ${count} links were found`);
    assert.deepEqual(broken, []);
  });
});
