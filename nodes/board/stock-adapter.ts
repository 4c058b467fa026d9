// The one module that knows the inside of node-red-node-arduino 0.3.1, which is pinned for it.
//
// Its `arduino in` and `arduino out` run as they are, each on a private stand-in for a Firmata
// board that leads to the link. Its board node keeps its type and form but not its code, which
// cannot construct serialport 13, never reconnects, and reopens the port after it is closed.

import { createRequire } from 'node:module';
import type { Node, NodeAPI, NodeDef, NodeMessage, NodeMessageInFlow } from 'node-red';
import { labelOf } from '../wiring/flow.js';
import { STOCK_PIN_USES } from '../wiring/parts.js';
import { parsePin, type PinUse } from '../wiring/pins.js';
import type { Link } from './link.js';
import { blame, levelOf, numberIn, unwanted } from './payloads.js';
import { followStatus, showError, statusOf } from './status.js';

type StockModule = (RED: object) => void;
type StockConfig = NodeDef & { device?: string; pin?: string; state?: string; arduino?: string };
type StockConstructor = (this: Node, config: StockConfig) => void;
type BoardNode = Node & { link?: Link; problem?: string };

export interface BoardSource {
  /** Throws if the text names no board. */
  linkTo(device: string): Link;
  listDevices(): Promise<string[]>;
}

export function linkOf(RED: NodeAPI, boardNodeId: string): Link {
  const board = RED.nodes.getNode(boardNodeId) as BoardNode | null | undefined;
  if (!board?.link) throw new Error(board?.problem ?? 'no board is chosen');
  return board.link;
}

/** Runs `action` with one property of `target` replaced. */
function replacing<T extends object, K extends keyof T>(
  target: T,
  key: K,
  value: unknown,
  action: () => void,
): void {
  const original = target[key];
  target[key] = value as T[K];
  try {
    action();
  } finally {
    target[key] = original;
  }
}

/** Always ready, since the link keeps what is asked of a board that is not there yet. */
function standInBoard(node: Node, link: Link, pin: number, use: PinUse): object {
  const ignore = (): void => undefined;
  const write = (_pin: unknown, value: number): void => link.write(pin, value);
  const read = (_pin: unknown, onValue: (value: number) => void): void => {
    const release = link.watch(pin, (value, occasion) => {
      const extras = {
        ...(occasion !== 'live' && { initial: true }),
        ...(use === 'pullup' && { pullUp: true }),
      };
      const send = node.send.bind(node);
      replacing(
        node,
        'send',
        (msg: NodeMessage) => send({ ...msg, ...extras }),
        () => onValue(value),
      );
    });
    node.on('close', release);
  };
  return {
    isReady: true,
    HIGH: 1,
    LOW: 0,
    setMaxListeners: ignore,
    once: ignore,
    pinMode: ignore,
    digitalRead: read,
    analogRead: read,
    digitalWrite: write,
    analogWrite: write,
  };
}

/** The stock node throws on null, and says nothing about other values that it cannot use. */
function checkedPayload(payload: unknown, use: PinUse): number {
  if (use === 'pwm') return numberIn('msg.payload', payload, { min: 0, max: 255 });
  const level = levelOf(payload);
  if (level === undefined) throw unwanted('msg.payload', '1, 0, true, false, "on" or "off"', payload);
  return level;
}

function adapt(RED: NodeAPI, loadStock: StockModule, boards: BoardSource): void {
  let standIn: object | undefined;

  function startOnLink(node: Node, config: StockConfig, Stock: StockConstructor): void {
    const use = STOCK_PIN_USES[config.state ?? ''];
    if (!use) throw new Error(`the arcade sketch has no pin type "${config.state}"`);
    const link = linkOf(RED, config.arduino ?? '');
    const pin = parsePin(config.pin ?? '', use);
    node.on('close', link.claim(labelOf(node), [[pin, use]]));

    const on = node.on.bind(node);
    const onChecked = (event: 'input' | 'close', listener: (msg?: NodeMessageInFlow) => void): void => {
      if (event === 'close') return void on(event, () => listener());
      on('input', (msg, _send, done) => {
        try {
          listener({ ...msg, payload: checkedPayload(msg.payload, use) });
          done();
        } catch (error) {
          done(blame(node, error));
        }
      });
    };
    standIn = standInBoard(node, link, pin, use);
    // Its retry timer would outlive the node, and bring it back to life after a deploy.
    replacing(
      globalThis,
      'setTimeout',
      () => undefined,
      () => {
        replacing(node, 'on', onChecked, () =>
          replacing(
            node,
            'status',
            () => undefined,
            () => Stock.call(node, config),
          ),
        );
      },
    );
    followStatus(node, link, () => node.status(statusOf(link, 'connected')));
  }

  function registerType(type: string, Stock: StockConstructor): void {
    RED.nodes.registerType(type, function (this: BoardNode, config: StockConfig) {
      RED.nodes.createNode(this, config);
      try {
        if (type === 'arduino-board') this.link = boards.linkTo(config.device ?? '');
        else startOnLink(this, config, Stock);
      } catch (error) {
        this.problem = (error as Error).message;
        showError(this, error);
      }
    });
  }

  loadStock({
    ...RED,
    nodes: { registerType, createNode: () => undefined, getNode: () => ({ board: standIn }) },
    httpAdmin: { get: () => undefined },
  });

  // Its own port search is written for serialport 7.
  RED.httpAdmin.get('/arduinoports', RED.auth.needsPermission('arduino.read'), (_request, response, next) => {
    boards.listDevices().then((devices) => response.json(devices), next);
  });
}

/** Must run before Node-RED loads the stock package, which a plugin does. */
export function adaptStockNodes(boards: BoardSource): void {
  const require = createRequire(import.meta.url);
  const file = require.resolve('node-red-node-arduino/35-arduino.js');
  const loadStock = require(file) as StockModule;
  Object.assign(require.cache[file] ?? {}, { exports: (RED: NodeAPI) => adapt(RED, loadStock, boards) });
}
