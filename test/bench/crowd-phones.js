// A room full of phones, in a process of its own. It takes orders from its parent, and answers each one.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';

const phones = [];
let hear = () => {};

const now = () => Number(process.hrtime.bigint()) / 1e6;
const send = (socket, command) => socket.send(JSON.stringify({ t: 'command', id: 1, command }));

/** Resolves once every phone has had a message that passes the test, with the last of them and its time. */
function allHear(passes, each = () => {}) {
  const waiting = new Set(phones);
  return new Promise((resolve) => {
    hear = (socket, text) => {
      if (!passes(text) || !waiting.delete(socket)) return;
      each(text);
      if (!waiting.size) resolve({ at: now(), text });
    };
  });
}

async function allSend(commandOf, withinMs) {
  let refused = 0;
  const replies = allHear(
    (text) => text.startsWith('{"t":"reply"'),
    (text) => {
      if (text.includes('"error"')) refused++;
    },
  );
  for (const [index, socket] of phones.entries())
    void sleep(Math.random() * withinMs).then(() => send(socket, commandOf(index)));
  await replies;
  return { refused };
}

let arrival;
const ORDERS = {
  async connect({ url, count }) {
    while (phones.length < count) {
      const batch = Array.from({ length: Math.min(100, count - phones.length) }, () => new WebSocket(url));
      for (const socket of batch) socket.on('message', (bytes) => hear(socket, String(bytes)));
      await Promise.all(batch.map((socket) => once(socket, 'open')));
      phones.push(...batch);
    }
  },
  join: () => allSend(() => ({ type: 'crowd-join', key: randomBytes(16).toString('hex') }), 2000),
  /** One in three is right. Every wrong guess is different, so that the judge has to look at each. */
  guess: ({ answer, withinMs }) =>
    allSend(
      (index) => ({
        type: 'crowd-answer',
        text:
          index % 3
            ? `${randomBytes(3)
                .toString('hex')
                .replace(/\d/g, (digit) => 'ghiklmnopr'[digit])}ing`
            : answer,
      }),
      withinMs,
    ),
  await({ holding }) {
    arrival = allHear((text) => text.includes(holding));
  },
  arrived: () => arrival,
};

process.on('message', async (order) => process.send((await ORDERS[order.do](order)) ?? {}));
