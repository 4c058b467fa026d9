// The one module that knows the inside of node-red-node-arduino 0.3.1, which is pinned for it.
//
// Its `arduino in` and `arduino out` run as they are, each on a private stand-in for a Firmata
// board that leads to the link. Its board node keeps its type and form but not its code, which
// cannot construct serialport 13, never reconnects, and reopens the port after it is closed.

import type { Node, NodeAPI, NodeDef, NodeMessage, NodeMessageInFlow, NodeStatus } from 'node-red';
import { boardOf, isArcadeBoard, modelOf } from '../flow/boards.js';
import { unsetVariable, variableIn } from '../flow/environment.js';
import type { Flow } from '../flow/flow.js';
import { blame } from '../flow/payloads.js';
import { type Model } from '../flow/pinouts.js';
import {
  intervalIn,
  intervalOf,
  isPinUse,
  isReset,
  outputValueOf,
  stockUseOf,
  type StockUse,
} from '../flow/stock/arduino.js';
import type { Link } from './link.js';
import { statusOf } from './status.js';
import { findStockPackage, type StockPackage } from './stock-package.js';
import { StockPin } from './stock-pin.js';

const STOCK_VERSION = '0.3.1';
const LAST_OWN_SYSEX = 0x0f;

type StockConfig = NodeDef & { device?: string; pin?: string; state?: string; arduino?: string };
type StockConstructor = (this: Node, config: StockConfig) => void;
type BoardNode = Node & { link?: Link; model?: Model; board?: object };

const ignore = (): void => undefined;

/** What the adapted nodes need of the arcade. */
export interface Host {
  flow(): Flow;
  boards: { linkTo(device: string): Link; listDevices(): Promise<string[]> };
  errors: {
    start(node: Node, start: () => void): void;
    startLater(node: Node, start: () => void): void;
    whyNotStarted(node: Node): string | undefined;
  };
  statuses: { show(node: Node, status: NodeStatus): void; forget(node: Node): void };
}

/** Replaces some properties of `target`, and returns the function that puts them back. */
function replace<Target extends object>(
  target: Target,
  changes: { [Key in keyof Target]?: unknown },
): () => void {
  const originals = Object.keys(changes).map((key) => [key, target[key as keyof Target]]);
  Object.assign(target, changes);
  return () => void Object.assign(target, Object.fromEntries(originals));
}

/** Always ready, since the link keeps what is asked of a board that is not there yet. */
function standInBoard(node: Node, link: Link, pin: StockPin | undefined, use: StockUse): object {
  const write = (_pin: unknown, value: number): void => pin?.write(value);
  const read = (_pin: unknown, onValue: (value: number) => void): void => {
    if (!pin) return;
    pin.listener = (value, occasion) => {
      const extras = {
        ...(occasion !== 'live' && { initial: true }),
        ...(use === 'pullup' && { pullUp: true }),
      };
      const send = node.send.bind(node);
      const restore = replace(node, { send: (msg: NodeMessage) => send({ ...msg, ...extras }) });
      onValue(value);
      restore();
    };
  };
  const onClose = node.on.bind(node, 'close');
  return {
    isReady: true,
    HIGH: 1,
    LOW: 0,
    setMaxListeners: ignore,
    once: ignore,
    on: (event: 'string', listener: (text: string) => void) => {
      link.on(event, listener);
      onClose(() => void link.off(event, listener));
    },
    pinMode: ignore,
    digitalRead: read,
    analogRead: read,
    digitalWrite: write,
    analogWrite: write,
    servoWrite: write,
    sendString: (text: string) => link.outbox.add(({ firmata }) => firmata.sendString(text)),
    sysexCommand: (bytes: number[]) => {
      if (link.pinout === 'ours' && (bytes[0] ?? 0) <= LAST_OWN_SYSEX)
        throw new Error("the sysex commands up to 0x0F are the arcade sketch's own; use its nodes for them");
      link.outbox.add(({ firmata }) => firmata.sysexCommand(bytes));
    },
  };
}

export class StockAdapter {
  private whyNotAdapted = 'restart Node-RED, so that the arcade can take this board over';
  /** What the stock node that is being made finds as its board. */
  private standIn?: object;

  /** Must be made before Node-RED loads the stock package, as it is in a plugin. */
  constructor(
    userDir: string,
    private readonly host: Host,
  ) {
    const stock = findStockPackage(userDir);
    if (stock.version === STOCK_VERSION) stock.replaceExports((RED) => this.register(RED, stock));
    else
      this.whyNotAdapted = `the arcade needs node-red-node-arduino ${STOCK_VERSION}, and this Node-RED has ${stock.version}`;
  }

  linkOf(RED: NodeAPI, boardNodeId: string): Link {
    const board = RED.nodes.getNode(boardNodeId) as BoardNode | null | undefined;
    if (!board) throw new Error('no board is chosen');
    if (!board.link) throw new Error(this.host.errors.whyNotStarted(board) ?? this.whyNotAdapted);
    return board.link;
  }

  private register(RED: NodeAPI, stock: StockPackage): void {
    const { boards, errors } = this.host;
    // A board that the user had before the arcade came runs the stock code, untouched.
    const originals = new Map<string, StockConstructor>();
    const isLeftAlone = (type: string, { id, arduino = '' }: StockConfig): boolean => {
      if (!stock.hasRealFirmata) return false;
      if (type === 'arduino-board') return !isArcadeBoard(this.host.flow(), id);
      return Boolean((RED.nodes.getNode(arduino) as BoardNode | undefined)?.board);
    };
    const start = (node: BoardNode, config: StockConfig, Stock: StockConstructor): void => {
      // A start that fails on its pin is tried again from there.
      let claimPin: (() => void) | undefined;
      errors.start(node, () =>
        config.type === 'arduino-board'
          ? this.startBoard(node, config)
          : (claimPin ??= this.startOnLink(RED, node, config, Stock))(),
      );
    };
    const registerType = (type: string, Stock: StockConstructor): void =>
      RED.nodes.registerType(type, function (this: BoardNode, config: StockConfig) {
        if (isLeftAlone(type, config)) return originals.get(type)?.call(this, config);
        RED.nodes.createNode(this, config);
        start(this, config, Stock);
      });

    const load = (nodes: object): void => stock.load({ ...RED, nodes, httpAdmin: { get: ignore } });
    load({ ...RED.nodes, registerType: originals.set.bind(originals) });
    load({ registerType, createNode: ignore, getNode: () => ({ board: this.standIn }) });

    // Its own port search is written for serialport 7.
    RED.httpAdmin.get(
      '/arduinoports',
      RED.auth.needsPermission('arduino.read'),
      (_request, response, next) => {
        boards.listDevices().then((devices) => response.json(devices), next);
      },
    );
  }

  private startBoard(node: BoardNode, config: StockConfig): void {
    const flow = this.host.flow();
    const stored = flow.find(node.id) ?? { ...config };
    const variable = variableIn(stored.device);
    if (variable) throw new Error(unsetVariable(variable));
    // The board is opened even if its model is wrong, so that its pages can say so.
    const link = this.host.boards.linkTo(config.device ?? '');
    node.model = modelOf(flow, boardOf(flow, stored));
    link.setInterval(intervalOf(stored));
    node.link = link;
  }

  /** Returns the step that claims its pin. */
  private startOnLink(RED: NodeAPI, node: Node, config: StockConfig, Stock: StockConstructor): () => void {
    const { statuses, errors } = this.host;
    const { arduino = '', pin: pinText = '', state = '' } = config;
    const place = (): string => this.host.flow().placeOf(this.host.flow().find(node.id) ?? { ...config });
    const use = stockUseOf(state);
    const variable = isPinUse(use) && variableIn(pinText);
    if (variable) throw new Error(unsetVariable(variable));
    const link = this.linkOf(RED, arduino);
    const { model } = RED.nodes.getNode(arduino) as BoardNode;
    const pin = isPinUse(use) ? new StockPin(link, { text: pinText, use, model, owner: place }) : undefined;

    const on = node.on.bind(node);
    const onChecked = (event: 'input' | 'close', listener: (msg?: NodeMessageInFlow) => void): void => {
      // All that it does on closing is to let its retry timer, which it never clears, start it again.
      if (event === 'close') return;
      on('input', (msg, _send, done) => {
        try {
          // These two types, and "reset" for any, are those of version 1.x.
          if (isReset(msg.payload, use)) link.reset();
          else if (use === 'interval') link.setInterval(intervalIn('msg.payload', msg.payload));
          else if (use !== 'reset') listener({ ...msg, payload: outputValueOf(msg.payload, use) });
          done();
        } catch (error) {
          done(blame(place(), error));
        }
      });
    };
    this.standIn = standInBoard(node, link, pin, use);
    const restore = replace(node, { on: onChecked, status: ignore });
    try {
      Stock.call(node, config);
    } finally {
      restore();
    }

    const showStatus = (): void => statuses.show(node, statusOf(link, 'connected'));
    const detach = (): void => pin?.detach();
    const attach = (): void => errors.startLater(node, () => pin?.attach());
    link.on('status', showStatus).on('pinoutEnds', detach).on('pinoutBegins', attach);
    node.on('close', () => {
      link.off('status', showStatus).off('pinoutEnds', detach).off('pinoutBegins', attach);
      detach();
      statuses.forget(node);
    });
    showStatus();
    return () => pin?.attach();
  }
}
