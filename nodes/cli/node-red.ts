import type { Server } from 'node:http';
import express from 'express';
import RED from 'node-red';
import type { ArcadeSettings } from '../palette/shared/settings.js';
import { PACKAGE_ROOT } from '../paths.js';

export interface LogEntry {
  level: number;
  msg: unknown;
  type?: string;
  name?: string;
  id?: string;
}

export interface NodeRedOptions {
  dataDir: string;
  flowsFile: string;
  port: number;
  arcade: ArcadeSettings;
  log: (entry: LogEntry) => void;
}

/** Runs Node-RED on the server, and resolves when the flows have started or cannot. */
export async function startNodeRed(server: Server, options: NodeRedOptions): Promise<void> {
  const settings = {
    userDir: options.dataDir,
    flowFile: options.flowsFile,
    flowFilePretty: true,
    nodesDir: [PACKAGE_ROOT],
    uiHost: '127.0.0.1',
    uiPort: options.port,
    httpAdminRoot: '/',
    httpNodeRoot: '/',
    telemetry: { enabled: false },
    logging: { arcade: { level: 'info', handler: () => options.log } },
    editorTheme: {
      tours: false,
      page: { title: 'Arduino arcade' },
      header: { title: 'Arduino arcade' },
      palette: {
        categories: [
          'arcade game',
          'arcade phase',
          'arcade board',
          'Arduino',
          'subflows',
          'common',
          'function',
        ],
      },
    },
    arcade: options.arcade,
  };
  RED.init(server, settings as unknown as Parameters<typeof RED.init>[1]);
  server.on('request', express().use(RED.httpAdmin).use(RED.httpNode));

  const settled = new Promise<void>((resolve) => {
    const onRuntimeEvent = ({ id, payload }: { id: string; payload?: unknown }): void => {
      if (id !== 'runtime-state' || !payload) return;
      RED.events.off('runtime-event', onRuntimeEvent);
      resolve();
    };
    RED.events.on('runtime-event', onRuntimeEvent);
  });
  await RED.start();
  await settled;
}

/** Stops the flows, and waits until every board has its outputs off and its port closed. */
export async function stopNodeRed(): Promise<void> {
  await RED.stop();
  const closing: Promise<unknown>[] = [];
  RED.events.emit('arcade:closing', (closed: Promise<unknown>) => closing.push(closed));
  await Promise.all(closing);
}
