import { expect, onTestFinished } from 'vitest';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

export const until = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });
export const key = (control) => ({ kind: 'keyboard', device: 'Keyboard', control });
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A running show with the host's page joined to it. */
export async function openDesk(options = {}) {
  const show = await openServer(options);
  async function join(screen) {
    const page = await joinAs(show.screens[screen]);
    onTestFinished(page.close);
    return page;
  }
  const host = await join('host');
  await until(() => host.feeds.buzzers).toBeDefined();

  return {
    ...show,
    host,
    join,
    panel: () => host.feeds.buzzers,
    line: (id) =>
      [...host.feeds.buzzers.players, ...host.feeds.buzzers.hostButtons].find((line) => line.id === id),
    notices: () => (host.feeds.notices ?? []).map(({ text }) => text).join('\n'),
    log: () => host.view.log.map(({ text }) => text).join('\n'),
    buzzers: async () => (await show.state()).buzzers,
    buzz: (seat) => show.send({ type: 'buzz', seat }),
    assign: (target, button) => show.send({ type: 'buzzer-assign', target, button }),
    signal: (...signals) => host.send({ type: 'buzzer-signals', signals }),
    /** Presses on-screen buzzers at one instant. */
    emulate: (...targets) =>
      host.send({
        type: 'buzzer-signals',
        signals: [true, false].flatMap((down) =>
          targets.map((control) => ({ kind: 'emulator', device: 'Screen', control, down })),
        ),
      }),
  };
}

/** The show's time line, as a page learns it. */
export function serverNow({ socket }) {
  socket.send(JSON.stringify({ t: 'ping', sent: 0 }));
  return new Promise((resolve) => {
    socket.on('message', (text) => {
      const { t, now } = JSON.parse(text);
      if (t === 'pong') resolve(now);
    });
  });
}
