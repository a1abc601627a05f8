import { once } from 'node:events';
import { WebSocket } from 'ws';

export function socketUrl(address) {
  const { origin, search } = new URL(address);
  return `${origin.replace('http', 'ws')}/socket${search}`;
}

/** Joins the show as the page at `address` would, and keeps all that it is sent. */
export async function joinAs(address, options = {}) {
  const socket = new WebSocket(socketUrl(address), options);
  const page = { socket, received: [], feeds: {}, cues: [], view: null, send, close: () => socket.close() };
  const replies = new Map();
  const { promise: viewed, resolve: sawView } = deferred();
  socket.on('message', (bytes) => {
    const message = JSON.parse(bytes);
    page.received.push(String(bytes));
    page.cues.push(...(message.cues ?? []));
    if (message.t === 'feed') page.feeds[message.name] = message.value;
    if (message.t === 'reply') replies.get(message.id)?.(message);
    if (message.t === 'view') {
      page.view = message.view;
      sawView();
    }
  });
  const refused = once(socket, 'close').then(([code]) => Promise.reject(new Error(`closed with ${code}`)));
  await Promise.race([viewed, refused]);
  return page;

  /** Resolves to the reply: `{ result }` or `{ error }`. */
  function send(command) {
    const id = replies.size + 1;
    socket.send(JSON.stringify({ t: 'command', id, command }));
    return new Promise((resolve) => replies.set(id, resolve));
  }
}

function deferred() {
  const box = {};
  box.promise = new Promise((resolve) => Object.assign(box, { resolve }));
  return box;
}
