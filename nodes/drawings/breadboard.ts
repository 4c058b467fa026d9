import { pinName } from '../flow/pins.js';
import { ARDUINO_LIKENESSES } from './arduino-likenesses.js';
import { BOARD_HEIGHT, FULL_COLUMNS, isRail, isTopHalf, type Bench } from './bench.js';
import { ARDUINO_X, FOOTPRINTS } from './footprints.js';
import { breadboardLikeness, moduleLikeness, pluggedLikeness } from './likenesses.js';
import { route, type Route } from './routes.js';
import { circle, figure, line, placed, rectangle, text } from './svg.js';
import type { Content } from './xml.js';

function drawWire({ points, colour }: Route): Content {
  return [
    line(points, { stroke: '#fff', width: 0.38 }),
    line(points, { stroke: colour, width: 0.22 }),
    [points[0], points.at(-1)].map(
      (end) => end && circle(end, 0.3, { fill: colour, stroke: '#fff', width: 0.06 }),
    ),
  ];
}

/** Names a wire's far end where it meets the breadboard, so that nobody has to trace it. */
function drawFlag({ wire: { from, to }, colour }: Route): Content {
  if (from.on === 'board' || to.on !== 'board' || isRail(to.row)) return undefined;
  const name =
    from.on === 'module' ? from.module.pins[from.index] : typeof from.pin === 'number' && pinName(from.pin);
  return placed(
    [to.column, isTopHalf(to) ? 3.4 : BOARD_HEIGHT + 1.2],
    [
      rectangle([-0.45, -0.9, 0.9, 1.8], { fill: colour }, 0.25),
      text([0, 0], name || '', { size: 0.7, fill: '#fff', isBold: true, isUpright: true }),
    ],
  );
}

export function drawBreadboard(title: string, bench: Bench, cautions: string[]): string {
  const { routes, shelfY } = route(bench);
  const { width, advice } = FOOTPRINTS[bench.model];
  const corners = [
    ...routes.flatMap(({ points }) => points),
    ...bench.modules.map(({ x, width, height }) => [x + width, shelfY + height] as const),
    [bench.columns + 1, -1],
    [-1, 0],
    [ARDUINO_X + width, shelfY],
  ];
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  const notes = [
    'Unplug USB while you wire. A wire connects only at the dots on its ends. Red is 5V and black is GND.',
    'The five holes a to e of a column are joined, and so are f to j. If your rails have a break in the middle, bridge it.',
    ...advice,
    ...new Set([...bench.plugged, ...bench.modules].flatMap((part) => part.advice ?? [])),
    ...(bench.columns > FULL_COLUMNS
      ? ['This takes two breadboards end to end, with their rails joined.']
      : []),
    ...cautions,
  ];
  const content = [
    breadboardLikeness(bench.columns),
    placed([ARDUINO_X, shelfY], ARDUINO_LIKENESSES[bench.model]()),
    bench.modules.map((module) => placed([module.x, shelfY], moduleLikeness(module))),
    routes.map(drawWire),
    bench.plugged.map(pluggedLikeness),
    routes.map(drawFlag),
  ];
  return figure(
    `${title}: breadboard`,
    [left, top, Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top],
    content,
    notes,
  );
}
