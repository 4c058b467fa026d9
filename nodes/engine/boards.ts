import { EventEmitter } from 'node:events';
import type { NodeAPI } from 'node-red';
import { findBoard, listBoards, type ListedBoard } from '../board/board-list.js';
import type { Link } from '../board/link.js';
import { SerialDevice } from '../board/serial-device.js';
import { listUsbPorts } from '../board/usb.js';
import type { Watch } from '../board/watch.js';
import { Emulator } from '../emulator/emulator.js';
import { Threads } from '../emulator/threads.js';
import { boardNamesOf, MAX_BOARDS, parseBoardAddress } from '../flow/boards.js';
import type { Flow } from '../flow/flow.js';
import { AloneBoard } from './alone-board.js';
import { Board } from './board.js';
import type { ArcadeSettings } from './settings.js';

/** The boards of the running flows. A board outlives deploys, until one no longer names it. */
export class Boards extends EventEmitter<{ change: []; watching: [name: string, watch: Watch] }> {
  private readonly byName = new Map<string, Board>();
  private flow?: Flow;

  constructor(
    private readonly log: NodeAPI['log'],
    private readonly settings: ArcadeSettings,
  ) {
    super();
    this.setMaxListeners(0);
  }

  /** Before the flow's nodes start, so that the boards which it drops make room for those that it adds. */
  follow(flow: Flow): void {
    this.flow = flow;
    void this.closeAllBut(boardNamesOf(flow));
    for (const [name, board] of this.byName) board.follow(flow, name);
    this.emit('change');
  }

  /** After the flow's nodes have started. */
  endDeploy(): void {
    for (const { link } of this.byName.values()) link.pins.letGo();
  }

  /** The deployed boards that are open. */
  get listed(): ListedBoard[] {
    return (this.flow?.once(listBoards) ?? []).filter(({ name }) => this.byName.has(name));
  }

  find(name: string): Board | undefined {
    return this.byName.get(findBoard(this.listed, name)?.name ?? '');
  }

  linkTo(device: string): Link {
    const { name, path } = parseBoardAddress(device);
    if (name === '') throw new Error('the board has no name or serial port');
    return (this.byName.get(name) ?? this.open(name, path)).link;
  }

  async listDevices(): Promise<string[]> {
    const ports = await listUsbPorts();
    return [...new Set([...this.byName.keys(), ...ports.map(({ path }) => path)])];
  }

  private open(name: string, path?: string): Board {
    if (this.byName.size === MAX_BOARDS) throw new Error(`there can be ${MAX_BOARDS} boards at most`);
    const board = this.newBoard(name, path);
    this.byName.set(name, board);

    const { link, emulator } = board;
    const warn = (problem: string): void => this.log.warn(`[board ${name}] ${problem}`);
    emulator?.on('problem', warn);
    link.on('problem', warn);
    link.on('up', () => this.log.info(`[board ${name}] connected to ${link.device.description}`));
    link.on('watching', (watch) => {
      this.log.info(
        `[board ${name}] watching ${link.device.description}, which plays ${watch.sketch.game} alone`,
      );
      this.emit('watching', name, watch);
    });
    if (this.flow) board.follow(this.flow, name);
    this.emit('change');
    return board;
  }

  private newBoard(name: string, path?: string): Board {
    const { boards = {}, emulators, alone } = this.settings;
    const emulator = (): Emulator =>
      emulators?.pop() ?? new Emulator((this.settings.threads ??= new Threads()));
    if (name === alone?.board) return new AloneBoard(emulator(), alone);
    const assigned = path ?? new Map(Object.entries(boards)).get(name);
    const real = typeof assigned === 'string' ? { path: assigned } : assigned;
    return new Board(real && 'path' in real ? new SerialDevice(real) : (real ?? emulator()));
  }

  closeAllBut(names: string[]): Promise<unknown> {
    const unused = [...this.byName].filter(([name]) => !names.includes(name));
    for (const [name] of unused) this.byName.delete(name);
    return Promise.all(unused.map(([, board]) => board.close()));
  }
}
