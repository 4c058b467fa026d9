// The shipped flows and the examples, with the slips of someone who edits them.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DEFINITIONS } from '../../dist/engine/catalogue.js';
import { seededRandom } from '../../dist/engine/seeded-random.js';
import { PACKAGE_ROOT } from '../../dist/paths.js';
import { example, shippedFlows } from './arcade.js';
import { twoPlayers } from './two-players.js';

const ORIGINALS = [
  ...['gmb', 'mastermind', 'minesweeper'].map((game) => shippedFlows(game)),
  ...readdirSync(join(PACKAGE_ROOT, 'examples'), { recursive: true })
    .filter((file) => file.endsWith('.json') && !file.startsWith('The three'))
    .sort()
    .map((file) => example(file.slice(0, -'.json'.length))),
  twoPlayers(),
];
const TYPES = [
  ...DEFINITIONS.keys(),
  ...['change', 'switch', 'template', 'delay', 'junction', 'catch', 'function', 'link in', 'link out'],
  ...['arduino in', 'arduino out', 'no such type'],
];
const NAMES = [
  ...['', ' ', 'int', 'loop', 'setup', 'main', 'flow', 'fail', 'min', 'HIGH', 'PORTB', 'A0', 'B1', 'Serial'],
  ...['new', 'delay', 'time', 'index', 'errno', 'bit', 'SP', 'Wait', 'constructor', '__proto__', 'length'],
  ...['9 lives', '7', 'é', '得点', '🎲', 'a\nb', 'a\rb', 'a\\', 'a??/', '*/', '/*', '"', '%s%n', '\0', '#if'],
  'long '.repeat(80),
];
const VALUES = [
  ...[0, 1, -1, 2, 0.5, 0.0001, 255, 256, 32_768, 65_536, 1e9, -1e9, 2 ** 31, 1e21, true, false, null],
  ...['NaN', 'Infinity', '-0', '0x10', ' 3 ', '1,5', '${UNSET}', '[]', '{}', '[1,2]', '["a"]', '{"a":1}'],
  ...['msg.payload', 'msg.topic', 'msg.a.b', 'flow.score', 'flow.score.x', 'flow.list', 'flow.list[9]'],
  ...['flow.result', 'flow.turns', 'global.x', '1 / 0', 'flow.score % 0', 'flow.score / 3', '-msg.payload'],
  ...['flow.score * 1000000000', 'abs(flow.list.length - 2)', 'flow.list[flow.score]', 'max(1)', '(('],
  ...[
    '{{payload}}',
    '{{flow.score / 7}}',
    '{{flow.list}}',
    '{{flow.result}}',
    '{{#a}}b{{/a}}',
    '{{',
    '{{.}}',
  ],
  ...['num', 'str', 'bool', 'json', 'msg', 'flow', 'global', 'jsonata', 'env', 'delete', 'move', 'prev'],
];
const NOT_SETTINGS = ['id', 'type', 'z', 'g', 'x', 'y', 'wires', 'info'];

/** Returns the flows and, in words, what was done to them. */
export function mutatedFlow(seed) {
  const random = seededRandom(seed * 104_729);
  const pick = (items) => items[random(0, items.length - 1)];
  const flows = structuredClone(ORIGINALS[seed % ORIGINALS.length]);
  const wired = () => flows.filter(({ wires }) => wires);
  const editable = () => flows.filter(({ type }) => !/^(ui-|tab$|group$|comment$)/.test(type));
  const settingsOf = (holder) =>
    Object.keys({ ...DEFINITIONS.get(holder.type)?.fields, ...holder })
      .filter((key) => !NOT_SETTINGS.includes(key))
      .flatMap((key) => (key === 'rules' ? holder.rules.flatMap(settingsOf) : [[holder, key]]));
  const setField = (valueFor) => {
    const node = pick(editable());
    const [holder, key] = pick(settingsOf(node)) ?? [node, 'name'];
    holder[key] = valueFor(key);
    return `${key} of ${node.id} is ${JSON.stringify(holder[key])}`;
  };
  const renameAll = (pattern, spelling) => {
    const old = pick([...JSON.stringify(flows).matchAll(pattern)])?.[1];
    const name = JSON.stringify(pick(NAMES)).slice(1, -1);
    const text = JSON.stringify(flows).replace(spelling(old), () => name);
    flows.splice(0, Infinity, ...JSON.parse(text));
    return `${old} is called "${name}"`;
  };

  const SLIPS = [
    () => `${flows.splice(flows.indexOf(pick(editable())), 1)[0].id} is deleted`,
    () => `${Object.assign(pick(wired()), { d: true }).id} is disabled`,
    ...[0, 1, 2].map((kept) => () => {
      const [from, to] = [
        pick(wired().filter(({ wires }) => wires.length > 0)) ?? { wires: [[]] },
        pick(wired()),
      ];
      pick(from.wires).splice(kept, kept ? 0 : Infinity, to.id);
      return `${from.id} is wired to ${to.id}`;
    }),
    () => {
      const node = Object.assign(pick(wired()), { type: pick(TYPES) });
      return `${node.id} is a ${node.type}`;
    },
    () => {
      const [node, model] = [pick(wired()), pick(pick(ORIGINALS).filter(({ wires }) => wires))];
      const { id, z, wires } = node;
      const configs = ['arduino', 'game', 'screen', 'chalkboard']
        .filter((key) => key in model)
        .map((key) => [key, flows.find((each) => each[key])?.[key]]);
      flows[flows.indexOf(node)] = {
        ...structuredClone(model),
        ...Object.fromEntries(configs),
        id,
        z,
        wires,
      };
      return `${id} is replaced by ${model.id}`;
    },
    () => {
      const node = pick(wired());
      const copy = { ...structuredClone(node), id: `${node.id}-${flows.length}` };
      for (const port of wired().flatMap(({ wires }) => wires))
        if (port.includes(node.id)) port.push(copy.id);
      flows.push(copy);
      return `${node.id} is doubled`;
    },
    () => setField(() => pick(VALUES)),
    () => setField(() => String(pick(VALUES))),
    () => setField(() => pick(NAMES)),
    () =>
      setField(
        (key) =>
          pick(
            ORIGINALS.flat()
              .flatMap(settingsOf)
              .filter((each) => each[1] === key),
          )?.[0][key],
      ),
    () => {
      const name = pick(NAMES);
      for (const node of flows) if (random(0, 1)) node.name = name;
      return `half the nodes are called ${JSON.stringify(name)}`;
    },
    () => renameAll(/flow\.(\w+)/g, (old) => new RegExp(`(?<=flow\\.|"p":"|"property":")${old}\\b`, 'g')),
    () => renameAll(/"phase":"(\w+)"/g, (old) => new RegExp(`(?<=hases?":")${old}\\b`, 'g')),
  ];
  const slips = Array.from({ length: random(1, 3) }, () => pick(SLIPS)());
  return { flows, slips: slips.join('; ') };
}
