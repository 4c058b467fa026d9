import { once } from 'node:events';
import WebSocket from 'ws';
import { eventually } from './launcher.js';

/** What a page hears on one of the arcade's sockets. */
export async function watchSocket(url, path, headers) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}${path}`, { headers });
  const watcher = { socket, state: {}, history: [] };
  socket.on('message', (text) => text.length > 0 && watcher.history.push((watcher.state = JSON.parse(text))));
  watcher.until = (check, timeoutMs) =>
    eventually(
      () => check(watcher.state),
      () => `${check}; the last was ${JSON.stringify(watcher.state).slice(0, 200)}`,
      timeoutMs,
    );
  watcher.send = (message) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  socket.on('error', () => undefined);
  return watcher;
}

export const watchBoard = (url, name = 'gmb', headers = {}) =>
  watchSocket(url, `/arcade/board?name=${name}`, headers);

/** The statuses that an editor would show, by node id. */
export async function watchStatuses(url) {
  const statuses = {};
  const editor = await watchSocket(url, '/comms');
  editor.socket.on('message', (text) => {
    for (const { topic, data } of JSON.parse(text))
      if (topic.startsWith('status/')) statuses[topic.slice(7)] = data;
  });
  editor.send({ subscribe: 'status/#' });
  return statuses;
}
