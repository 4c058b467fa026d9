// Paces an Uno to real time. Atomics.wait wakes within 0.1 ms, which a timer would not.

import { parentPort, receiveMessageOnPort, workerData, type MessagePort } from 'node:worker_threads';
import { BYTE_MS } from '../board/protocol.js';
import type { Command, Report, WorkerSetup } from './messages.js';
import { Uno } from './uno.js';

const IDLE_NAP_MS = 16;
const BUS_NAP_MS = 1;
const FRAME_MS = 15;
/** Past this the lost time is dropped, so that a suspended computer does not replay hours. */
const MAX_LAG_MS = 250;
/** A click's press and release can arrive together; no finger is that quick. */
const SHORTEST_PRESS_MS = 20;

const { program, doorbell } = workerData as WorkerSetup;
const port = parentPort as MessagePort;
const uno = new Uno(program);
const lastEdgeMs = new Map<number, number>();
let originMs = performance.now();
let transmitted: number[] = [];
let isWatched = false;
let lastView = '';
let nextFrameMs = 0;

function report(message: Report): void {
  port.postMessage(message);
}

function press(pin: number, down: boolean): void {
  const atMs = Math.max(uno.nowMs, (lastEdgeMs.get(pin) ?? -Infinity) + SHORTEST_PRESS_MS);
  lastEdgeMs.set(pin, atMs);
  uno.timeline.add(atMs, () => uno.setContact(pin, down));
}

function apply(command: Command): void {
  if (command.type === 'write') uno.write(command.bytes);
  else if (command.type === 'press') press(command.pin, command.down);
  else if (command.type === 'turn') uno.turn(command.pin, command.value);
  else if (command.type === 'parts') uno.setParts(command.parts);
  else if (command.type === 'reset') uno.reset();
  else {
    isWatched = command.isWatched;
    lastView = '';
  }
}

function catchUp(): void {
  originMs = Math.max(originMs, performance.now() - uno.nowMs - (uno.chip.isClocked ? MAX_LAG_MS : Infinity));
  uno.runUntil(performance.now() - originMs);
  if (transmitted.length > 0) report({ type: 'data', bytes: transmitted });
  transmitted = [];
}

function reportView(): void {
  const { view } = uno;
  const serialised = JSON.stringify(view);
  if (serialised === lastView) return;
  lastView = serialised;
  nextFrameMs = uno.nowMs + FRAME_MS;
  report({ type: 'view', view });
}

/** How long until the host or a watcher could notice something. */
function napMs(): number {
  const { chip } = uno;
  const isActive = chip.state === 'running' || chip.state === 'starting' || chip.hasPendingInterrupt;
  let nap = chip.isClocked ? IDLE_NAP_MS : Infinity;
  if (chip.twi.isBusy) nap = BUS_NAP_MS;
  if (isActive || chip.usart.isTransmitting) nap = BYTE_MS / 2;
  return Math.min(nap, uno.timeline.nextMs - uno.nowMs);
}

uno.onTransmit = (byte) => transmitted.push(byte);
uno.onShort = (description) => report({ type: 'short', description });

for (;;) {
  const rung = Atomics.load(doorbell, 0);
  catchUp();
  for (let received; (received = receiveMessageOnPort(port));) apply(received.message as Command);
  const nap = napMs();
  if (isWatched && (uno.nowMs >= nextFrameMs || nap === Infinity)) reportView();
  Atomics.wait(doorbell, 0, rung, nap);
}
