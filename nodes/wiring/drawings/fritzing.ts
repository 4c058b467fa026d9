// The bench as a Fritzing sketch. It names Fritzing's stock parts and holds none of them.

import { A0 } from '../pins.js';
import {
  FULL_COLUMNS,
  pointOf,
  UNO,
  type Bench,
  type End,
  type Module,
  type Plugged,
  type UnoPin,
} from './bench.js';
import { ohms, OHMS } from './circuit.js';
import { route } from './routes.js';
import type { Point } from './svg.js';
import { tag, type Attributes, type Content } from './xml.js';

/** Fritzing draws at 90 units to the inch. */
const UNITS_PER_HOLE = 9;
const VIEWS = ['breadboardView', 'schematicView', 'pcbView'] as const;
type View = (typeof VIEWS)[number];
/** In the order of the views. */
const LAYERS = {
  breadboard: ['breadboardbreadboard', 'breadboardbreadboard', 'breadboardbreadboard'],
  uno: ['breadboardbreadboard', 'schematic', 'copper0'],
  part: ['breadboard', 'schematic', 'copper0'],
  wire: ['breadboardWire', 'schematicTrace', 'copper1trace'],
};
const BREADBOARD_WIRE_FLAG = 64;
const QUARTER_TURN = { m11: 0, m12: -1, m13: 0, m21: 1, m22: 0, m23: 0, m31: 0, m32: 0, m33: 1 };
const LED_COLOURS: Partial<Record<string, string>> = {
  red: 'Red (633nm)',
  green: 'Green (555nm)',
  blue: 'Blue (470nm)',
  yellow: 'Yellow (585nm)',
  orange: 'Orange (605nm)',
  white: 'White (4500K)',
};

interface Instance {
  moduleId: string;
  title: string;
  at: Point;
  layers?: keyof typeof LAYERS;
  properties?: Record<string, string | undefined>;
  isUpright?: boolean;
  /** For a wire. */
  span?: { to: Point; colour: string };
  /** The length of each bendable leg. */
  legLength?: number;
  /** Shows the title, this far from the part's corner. */
  titleOffset?: Point;
}

type Connector = [instance: Instance, id: string];

function unoConnector(pin: UnoPin['pin']): string {
  if (typeof pin === 'string') return pin === '5V' ? 'connector87' : 'connector88';
  return `connector${pin >= A0 ? pin - A0 : pin >= 8 ? 43 + pin : 61 + pin}`;
}

/** The stock part, placed so that its legs meet their holes, and its connector for each leg. */
function stockPart(part: Plugged): [Instance, connectors: number[]] | undefined {
  const [[x, y] = [0, 0], [, secondY] = [0, 0]] = part.legs.map(pointOf);
  const title = part.label ?? 'R';
  switch (part.kind) {
    case 'resistor': {
      const isUpright = y !== secondY;
      const at: Point = isUpright ? [x - 0.5, y + 0.15] : [x - 0.15, y - 0.5];
      const properties = { resistance: ohms(part.ohms).replace(/[ Ω]/g, '') };
      return [{ moduleId: 'ResistorModuleID', title, at, isUpright, properties }, [0, 1]];
    }
    case 'led': {
      const properties = { color: LED_COLOURS[part.colour] };
      return [
        {
          moduleId: '5mmColorLEDModuleID',
          title,
          at: [x - 1.63, y - 4.56],
          properties,
          legLength: 0.5,
          titleOffset: [1.3, -1],
        },
        [1, 0],
      ];
    }
    case 'button':
      return [
        { moduleId: '20A9BBEE34_ST', title, at: [x - 0.21, y - 3.15], titleOffset: [0.6, 3.6] },
        [3, 2, 1, 0],
      ];
    case 'pot': {
      const properties = { 'maximum resistance': ohms(OHMS.pot).replace(' ', '') };
      return [
        {
          moduleId: '3234DFDC00PotentiometerModuleID',
          title,
          at: [x - 0.95, y - 11.55],
          properties,
          titleOffset: [6, 9],
        },
        [0, 1, 2],
      ];
    }
    default:
      return undefined;
  }
}

function position([x, y]: Point): Attributes {
  return { x: x * UNITS_PER_HOLE, y: y * UNITS_PER_HOLE };
}

function titleGeometry([x, y]: Point, [dx, dy]: Point): Content {
  const { x: xOffset, y: yOffset } = position([dx, dy]);
  const place = { ...position([x + dx, y + dy]), z: 1000, xOffset, yOffset };
  return tag(
    'titleGeometry',
    { visible: 'true', ...place, textColor: '#000000', fontSize: 6 },
    tag('displayKey', { key: '' }),
  );
}

/** The UNO, which is the second instance, stands to the left of a grid of the rest. */
function spreadOut(index: number): Point {
  return index === 1 ? [-32, 0] : [(index % 4) * 10, Math.floor(index / 4) * 7];
}

function placement({ at, span, isUpright, titleOffset }: Instance, index: number): Content {
  const end = span && position([span.to[0] - at[0], span.to[1] - at[1]]);
  const extent = end && { x1: 0, y1: 0, x2: end.x, y2: end.y, wireFlags: BREADBOARD_WIRE_FLAG };
  return [
    tag(
      'geometry',
      { z: index + 1, ...position(at), ...extent },
      isUpright && tag('transform', QUARTER_TURN),
    ),
    titleOffset && titleGeometry(at, titleOffset),
    span && tag('wireExtras', { mils: 22.22, color: span.colour, opacity: 1 }),
  ];
}

function layerOf({ layers = 'part' }: Instance, view: View): string | undefined {
  return LAYERS[layers][VIEWS.indexOf(view)];
}

class Sketch {
  private readonly instances: Instance[] = [];
  private readonly joints: [Connector, Connector][] = [];

  add(instance: Instance): Instance {
    this.instances.push(instance);
    return instance;
  }

  /** Fritzing wants each joint told from both sides. */
  join(one: Connector, other: Connector): void {
    this.joints.push([one, other], [other, one]);
  }

  toString(): string {
    const instances = this.instances.map((instance, index) => this.write(instance, index));
    const module = tag('module', { fritzingVersion: '0.9.6' }, tag('instances', {}, instances));
    return `<?xml version="1.0" encoding="UTF-8"?>\n${module.source}`;
  }

  private connectorsOf(instance: Instance, view: View): Content {
    const own = this.joints.filter(([[owner]]) => owner === instance);
    const leg =
      view === 'breadboardView' &&
      instance.legLength !== undefined &&
      tag(
        'leg',
        {},
        [0, instance.legLength].map((y) => [tag('point', position([0, y])), tag('bezier')]),
      );
    return [...new Set(own.map(([[, id]]) => id))].map((connectorId) => {
      const connects = own
        .filter(([[, id]]) => id === connectorId)
        .map(([, [other, id]]) =>
          tag('connect', {
            connectorId: id,
            modelIndex: this.instances.indexOf(other) + 1,
            layer: layerOf(other, view),
          }),
        );
      const layer = layerOf(instance, view);
      return tag(
        'connector',
        { connectorId, layer },
        tag('geometry', position([0, 0])),
        leg,
        tag('connects', {}, connects),
      );
    });
  }

  private write(instance: Instance, index: number): Content {
    const { moduleId, title, properties = {} } = instance;
    // Every view needs the joints: from them Fritzing draws the nets that are still to be routed there.
    const views = VIEWS.map((view) =>
      tag(
        view,
        { layer: layerOf(instance, view) },
        view === 'breadboardView' || instance.span
          ? placement(instance, index)
          : tag('geometry', { z: index + 1, ...position(spreadOut(index)) }),
        tag('connectors', {}, this.connectorsOf(instance, view)),
      ),
    );
    return tag(
      'instance',
      { moduleIdRef: moduleId, modelIndex: index + 1 },
      Object.entries(properties).map(([name, value]) => tag('property', { name, value })),
      tag('title', {}, title),
      tag('views', {}, views),
    );
  }
}

/** The text of an .fz file. Undefined for a bench with chips or a switch matrix, or too long for one breadboard. */
export function fritzingSketch(bench: Bench): string | undefined {
  if (bench.columns > FULL_COLUMNS || bench.modules.some(({ kind }) => kind === 'matrix')) return undefined;
  const { routes, shelfY } = route(bench);
  const sketch = new Sketch();
  const board = sketch.add({
    moduleId: 'Breadboard-RSR03MB102-ModuleID',
    title: 'Breadboard',
    at: [-0.517, 0],
    layers: 'breadboard',
  });
  const uno = sketch.add({
    moduleId: 'arduino_Uno_Rev3(fix)',
    title: 'UNO',
    at: [UNO.x, shelfY],
    layers: 'uno',
  });
  // Fritzing has no stock LCD with a backpack, so a named pin header stands for each module.
  const headerFor = ({ pins, x, item }: Module): Instance =>
    sketch.add({
      moduleId: `generic_female_pin_header_${pins.length}_100mil`,
      title: `${pins.join(' ')}: ${item.split(',', 2).join()}`,
      titleOffset: [0, 1.4],
      at: [x + 0.5, shelfY + 0.5],
    });
  const headers = new Map(bench.modules.map((module) => [module, headerFor(module)]));
  const connectorOf = (end: End): Connector => {
    if (end.on === 'board') return [board, `pin${end.column}${end.row.toUpperCase()}`];
    if (end.on === 'uno') return [uno, unoConnector(end.pin)];
    return [headers.get(end.module) as Instance, `connector${end.index}`];
  };

  let resistors = 0;
  for (const part of bench.plugged) {
    const [instance, connectors] = stockPart(part) ?? [];
    if (!instance) return undefined;
    if (part.kind === 'resistor') instance.title += ++resistors;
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
