// node crowd.js URL WHAT: a load from another process, until it is stopped or two minutes are over.

import { PagePlayer } from '../support/page-player.js';
import { watchBoard, watchSocket } from '../support/page-socket.js';

const [url, what] = process.argv.slice(2);
setTimeout(() => process.exit(), 120_000);
const forEver = async (action) => {
  for (;;) await action();
};

if (what === 'pages') {
  for (let page = 0; page < 50; page++) {
    const feeds = await Promise.all([
      page % 5 ? watchSocket(url, '/arcade/live?name=gmb') : watchBoard(url),
      watchSocket(url, '/arcade/leaders?name=gmb'),
    ]);
    for (const { socket } of feeds) socket.removeAllListeners('message');
  }
} else if (what === 'sidebar') {
  (await watchBoard(url)).socket.removeAllListeners('message');
  void forEver(async () => (await fetch(`${url}/arcade/play/bench?tab=gmb-tab`)).json());
} else if (what === 'export') {
  void forEver(async () => (await fetch(`${url}/arcade/scores/export.csv`)).arrayBuffer());
} else {
  const [mastermind, minesweeper] = await Promise.all(
    ['mastermind', 'minesweeper'].map((name) => PagePlayer.at(url, name)),
  );
  void forEver(() => mastermind.playMastermind('9651'));
  void forEver(() => minesweeper.playMinesweeper());
}
console.log('ready');
