import dagre from '@dagrejs/dagre';
import type { Transition } from '../flow/transitions.js';
import {
  circle,
  figure,
  INK,
  line,
  placed,
  rectangle,
  sheet,
  text,
  through,
  wrapped,
  type Point,
} from './svg.js';
import { tag, type Content } from './xml.js';

/** Dagre rounds to whole units, so it works in tenths of a step. */
const SCALE = 10;
const CAUSE_WIDTH = 20;
const STATE_HEIGHT = 2.2;
const SMALL_STATE_HEIGHT = 1.6;
/** No phase can have this name, which holds a comma. */
const START = ',start';

interface Placed {
  x: number;
  y: number;
}

function widthOf(words: string): number {
  return 0.48 * words.length + 1;
}

function pointOf({ x, y }: Placed): Point {
  return [x / SCALE, y / SCALE];
}

function arrow(points: Point[]): Content {
  const [[x1, y1] = [0, 0], [x2, y2] = [0, 0]] = points.slice(-2);
  const head = line(through(0, 0, -0.6, -0.25, -0.6, 0.25, 0, 0), { fill: INK });
  return [line(points), placed([x2, y2], head, (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI)];
}

/** Has an edge run straight up or down past the row of labels, where a slant would cut through its neighbours. */
function straightened(points: Placed[], labelY: number, height: number): Placed[] {
  const reach = (Math.sign((points.at(-1)?.y ?? 0) - (points[0]?.y ?? 0)) * height) / 2;
  return points.flatMap(({ x, y }) =>
    (y === labelY ? [y - reach, y + reach] : [y]).map((each) => ({ x, y: each })),
  );
}

function stateBox(phase: string, width: number, height: number): Content {
  return [
    rectangle([-width / 2, -height / 2, width, height], { fill: '#e6f3f7', stroke: INK }, 0.8),
    text([0, 0], phase, { isBold: true, size: 0.9 }),
  ];
}

function phasesIn(firstPhase: string, transitions: readonly Transition[]): Set<string> {
  return new Set([firstPhase, ...transitions.flatMap(({ from, to }) => [from, to])]);
}

/**
 * Small enough for a sidebar: an arrow tells its causes only when it is pointed at. Each phase is
 * marked with `data-phase`, and each arrow with `data-from` and `data-to`.
 */
export function drawSmallStates(firstPhase: string, transitions: readonly Transition[]): string {
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ nodesep: SCALE, edgesep: 0.7 * SCALE, ranksep: 1.3 * SCALE, marginx: 2, marginy: 2 });
  graph.setNode(START, { width: SCALE / 2, height: SCALE / 2 });
  const phases = phasesIn(firstPhase, transitions);
  for (const phase of phases)
    graph.setNode(phase, { width: (widthOf(phase) + 0.6) * SCALE, height: SMALL_STATE_HEIGHT * SCALE });
  const edges = [
    { from: START, to: firstPhase, causes: ['the start'] },
    ...transitions.filter(({ from, to }) => from !== to),
  ];
  for (const { from, to } of edges) graph.setEdge(from, to, {});
  dagre.layout(graph);

  const arrows = edges.map(({ from, to, causes }) => {
    const points = graph.edge(from, to).points.map(pointOf);
    const easierToPointAt = line(points, { stroke: 'transparent', width: 0.6 });
    const title = tag('title', {}, `To ${to} on: ${causes.join('; ')}`);
    return tag('g', { 'data-from': from, 'data-to': to }, title, easierToPointAt, arrow(points));
  });
  const states = [...phases].map((phase) =>
    tag(
      'g',
      { 'data-phase': phase },
      placed(pointOf(graph.node(phase)), stateBox(phase, widthOf(phase) + 0.6, SMALL_STATE_HEIGHT)),
    ),
  );
  const { width, height } = graph.graph() as { width: number; height: number };
  const start = circle(pointOf(graph.node(START)), 0.25);
  // Dagre's width leaves out the edges that have no label.
  const xs = edges.flatMap(({ from, to }) => graph.edge(from, to).points.map(({ x }) => x));
  const [left, right] = [Math.min(0, Math.min(...xs) - 2), Math.max(width, Math.max(...xs) + 2)];
  return sheet('Phases', [left / SCALE, 0, (right - left) / SCALE, height / SCALE], [arrows, states, start]);
}

export function drawStates(title: string, firstPhase: string, transitions: readonly Transition[]): string {
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({
    nodesep: 3 * SCALE,
    edgesep: 2 * SCALE,
    ranksep: 5 * SCALE,
    marginx: 2 * SCALE,
    marginy: SCALE,
  });
  graph.setNode(START, { width: SCALE, height: SCALE });
  const phases = phasesIn(firstPhase, transitions);
  for (const phase of phases)
    graph.setNode(phase, { width: (widthOf(phase) + 3) * SCALE, height: STATE_HEIGHT * SCALE });
  // A phase that only restarts is told in a note, where it is easier to read than as a loop.
  const restarts = transitions.filter(({ from, to }) => from === to);
  const edges = [
    { from: START, to: firstPhase, causes: [] },
    ...transitions.filter(({ from, to }) => from !== to),
  ].map(({ from, to, causes }) => ({
    from,
    to,
    lines: causes.flatMap((cause, index) => wrapped(index > 0 ? `or ${cause}` : cause, CAUSE_WIDTH)),
  }));
  for (const { from, to, lines } of edges) {
    const width = Math.max(0, ...lines.map(widthOf)) * SCALE;
    graph.setEdge(from, to, { width, height: lines.length * SCALE, labelpos: 'c' });
  }
  dagre.layout(graph);

  const laidEdges = edges.map(({ from, to, lines }) => ({
    lines,
    ...(graph.edge(from, to) as Placed & { points: Placed[] }),
  }));
  const labelHeight = Math.max(...edges.map(({ lines }) => lines.length)) * SCALE;
  const labels = laidEdges.map(({ lines, ...middle }) =>
    lines.map((words, row) => {
      const [x, y] = pointOf(middle);
      return placed(
        [x, y + row - (lines.length - 1) / 2],
        [rectangle([-widthOf(words) / 2, -0.5, widthOf(words), 1], { fill: '#fff' }), text([0, 0], words)],
      );
    }),
  );
  const states = [...phases].map((phase) =>
    placed(pointOf(graph.node(phase)), stateBox(phase, widthOf(phase) + 3, STATE_HEIGHT)),
  );
  const { width, height } = graph.graph() as { width: number; height: number };
  return figure(
    `${title}: phases`,
    [0, 0, Math.max(30, width / SCALE), height / SCALE],
    [
      laidEdges.map(({ points, y }) => arrow(straightened(points, y, labelHeight).map(pointOf))),
      labels,
      states,
      circle(pointOf(graph.node(START)), 0.5),
    ],
    restarts.map(({ to, causes }) => `"${to}" starts over on: ${causes.join('; ')}.`),
  );
}
