import { setImmediate as turn } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { SEATS } from '../../show/wire/terms.ts';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

/** A server with four seats on real sockets. Its timers run only when told to. */
export async function openTable(switches = [{ type: 'no-host', on: true }], options = {}) {
  const server = await openServer(options);
  const pages = await Promise.all(SEATS.map((seat) => joinAs(server.screens[seat])));
  const seats = Object.fromEntries(pages.map((page) => [page.view.seat, page]));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const { show, send } = server.parts;
  for (const command of switches) await send(command);

  async function heard() {
    const behind = (seat) => {
      const [has, due] = [seats[seat].view, show.view(seat)].map((view) =>
        JSON.stringify({ ...view, clock: 0 }),
      );
      return has !== due;
    };
    while (SEATS.some(behind)) await turn();
  }

  /** Resolves to the refusal, if there is one. */
  async function from(seat, command) {
    const sent = typeof command === 'string' ? { type: command } : command;
    const { error } = await seats[seat].send({ revision: seats[seat].view.revision, ...sent });
    await heard();
    return error;
  }

  async function wait(ms) {
    vi.advanceTimersByTime(ms);
    await heard();
  }

  /** Starts a game, and lets it go on by itself to its first turn. */
  async function begin(format = 'super-password') {
    send({ type: 'start', format, first: 'a' });
    await wait(120_000);
  }

  await heard();
  return { server, seats, from, wait, begin, heard, send, state: show.state, view: show.view };
}
