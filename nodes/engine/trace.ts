// What happens in the games, told as it happens. While nobody listens, nothing is put into words.

import { EventEmitter } from 'node:events';
import { types } from 'node:util';
import type { Node, NodeAPI } from 'node-red';
import { brief } from '../flow/brief.js';
import type { Happening } from '../flow/play-report.js';
import type { Delivery, Lane } from './lane.js';

export type TraceListener = (lane: Lane, happening: Happening) => void;

/** A running timer's news of how much is left. It comes many times a second, and nothing has happened. */
export const isTick = ({ msg }: Delivery): boolean => msg.topic === 'tick';

export class Trace {
  private readonly listeners = new Set<TraceListener>();

  constructor(
    private readonly RED: NodeAPI,
    private readonly laneOf: (node: Node) => Lane | undefined,
  ) {
    const onLog = ({ level, id, msg }: { level: number; id?: string; msg: unknown }): void => {
      if (this.isOn && level === RED.log.ERROR) this.noteError(id, msg);
    };
    RED.log.addHandler(new EventEmitter().on('log', onLog));
  }

  get isOn(): boolean {
    return this.listeners.size > 0;
  }

  /** Returns the function that ends it. */
  listen(listener: TraceListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  tell(lane: Lane, happening: Happening): void {
    for (const listener of this.listeners) listener(lane, happening);
  }

  note(node: Node, kind: Happening['kind'], text: string): void {
    const lane = this.isOn && this.laneOf(node);
    if (lane) this.tell(lane, { kind, nodeId: node.id, text });
  }

  noteEvent(lane: Lane, first: Delivery): void {
    if (!this.isOn || isTick(first)) return;
    const { topic, payload } = first.msg;
    const text = payload === undefined ? (typeof topic === 'string' ? topic : '') : brief(payload);
    this.tell(lane, { kind: 'event', nodeId: first.from.id, text });
  }

  /** Node-RED does not log an error that a Catch node takes. */
  noteCatch({ from, msg }: Delivery): void {
    if (!this.isOn || from.type !== 'catch') return;
    const { error } = msg as { error?: { message?: unknown; source?: { id?: string } } };
    this.noteError(error?.source?.id, error?.message);
  }

  private noteError(id = '', error: unknown): void {
    const node = this.RED.nodes.getNode(id) as Node | null;
    // A function node's error is from another context, and so no instance of our Error.
    const message = types.isNativeError(error) ? error.message : error;
    if (node) this.note(node, 'error', typeof message === 'string' ? message : brief(message));
  }
}
