// Node-RED loads plugins before nodes, which lets the adapter get to the stock package first.

import type { NodeAPI } from 'node-red';
import { Arcade, PLUGIN_ID } from '../engine/arcade.js';
import { DEFINITIONS } from '../engine/catalogue.js';
import { followFlowStamps } from './flow-stamps.js';
import { BoardSubject } from './pages/board-subject.js';
import { BoardsSubject } from './pages/boards-subject.js';
import { gameSubjects } from './pages/game-feeds.js';
import { servePlay } from './pages/play-routes.js';
import { serveRoutes } from './pages/routes.js';
import { scoreSubjects } from './pages/score-subjects.js';
import { serveSockets } from './pages/sockets.js';
import { serveSketches } from './sketch-route.js';

export default function startArcade(RED: NodeAPI): void {
  const arcade = new Arcade(RED, DEFINITIONS);
  const { boards } = arcade;
  RED.plugins.registerPlugin(PLUGIN_ID, { type: 'arcade', arcade } as { type: string });
  serveRoutes(arcade);
  serveSketches(RED);
  servePlay(arcade);
  followFlowStamps(arcade);
  serveSockets(arcade, {
    board: (name, changed) => new BoardSubject(boards, name, changed),
    boards: (_name, changed) => new BoardsSubject(boards, changed),
    ...scoreSubjects(arcade),
    ...gameSubjects(arcade.feeds, DEFINITIONS),
  });
}
