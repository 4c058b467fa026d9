// The bench as a Fritzing sketch. It names Fritzing's stock parts and holds none of them.

import { FULL_COLUMNS, pointOf, type Bench, type End, type Module } from './bench.js';
import { STOCK_ARDUINOS } from './fritzing-arduinos.js';
import { Sketch, type Connector, type Instance } from './fritzing-file.js';
import { route } from './routes.js';
import type { Point } from './svg.js';

/** Fritzing has no stock LCD with a backpack, so a named pin header stands for such a module. */
function headerFor({ pins, item }: Module, [x, y]: Point): [Instance, connectors: number[]] {
  const header: Instance = {
    moduleId: `generic_female_pin_header_${pins.length}_100mil`,
    title: `${pins.join(' ')}: ${item.split(',', 2).join()}`,
    titleOffset: [0, 1.4],
    at: [x - 0.5, y - 0.5],
  };
  return [header, [...pins.keys()]];
}

/** The text of an .fz file. Undefined if Fritzing lacks a part of the bench, or if it is too long for one breadboard. */
export function fritzingSketch(bench: Bench): string | undefined {
  if (bench.columns > FULL_COLUMNS || bench.modules.some(({ hasNoFritzing }) => hasNoFritzing))
    return undefined;
  const { routes, shelfY } = route(bench);
  const sketch = new Sketch();
  const board = sketch.add({
    moduleId: 'Breadboard-RSR03MB102-ModuleID',
    title: 'Breadboard',
    at: [-0.517, 0],
    layers: 'breadboard',
  });
  const arduinoConnector = STOCK_ARDUINOS[bench.model](sketch, shelfY);
  const moduleConnectors = new Map(
    bench.modules.map((module) => {
      const first: Point = [module.x + 1, shelfY + 1];
      const [stock, connectors] = module.fritzing?.(first) ?? headerFor(module, first);
      const instance = sketch.add(stock);
      return [module, connectors.map((number): Connector => [instance, `connector${number}`])];
    }),
  );
  const connectorOf = (end: End): Connector => {
    if (end.on === 'board') return [board, `pin${end.column}${end.row.toUpperCase()}`];
    if (end.on === 'arduino') return arduinoConnector(end.pin);
    return moduleConnectors.get(end.module)?.[end.index] as Connector;
  };

  let resistors = 0;
  for (const part of bench.plugged) {
    const [first = [0, 0], second = first] = part.legs.map(pointOf);
    const [stock, connectors] = part.fritzing?.(first, second) ?? [];
    if (!stock) return undefined;
    const instance = { ...stock, title: part.label ?? `R${++resistors}` };
    sketch.add(instance);
    part.legs.forEach((leg, index) =>
      sketch.join([instance, `connector${connectors?.[index]}`], connectorOf(leg)),
    );
  }
  routes.forEach(({ wire, points, colour }, number) => {
    // A Fritzing wire is straight, so a bent one is a chain.
    let last = connectorOf(wire.from);
    points.slice(1).forEach((to, index) => {
      const title = `Wire${number + 1}.${index + 1}`;
      const piece = sketch.add({
        moduleId: 'WireModuleID',
        title,
        at: points[index] ?? to,
        layers: 'wire',
        span: { to, colour },
      });
      sketch.join(last, [piece, 'connector0']);
      last = [piece, 'connector1'];
    });
    sketch.join(last, connectorOf(wire.to));
  });
  return sketch.toString();
}
