import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

/** A server with the audience playing. */
export async function withCrowd(options = {}) {
  const show = await openServer(options);
  await show.send({ type: 'crowd', on: true });
  const answer = async () => {
    const { desk } = await show.view('host');
    return desk.answer ?? desk.word;
  };
  return {
    ...show,
    answer,
    /** Resolves to the status. With no text, the guess is right. */
    guess: async (name, text) =>
      (await show.post({ type: 'crowd-guess', name, text: text ?? (await answer()) })).status,
    points: async () =>
      Object.fromEntries((await show.get('/api/crowd')).top.map(({ name, points }) => [name, points])),
    key: (action) => show.send({ type: 'key', action }),
    async begin(format = 'super-password') {
      await show.send({ type: 'start', format, first: 'a' });
      await show.settle();
    },
    /** Gets the next password, and leaves the try at the puzzle to come. */
    async wordUp() {
      if ((await show.state()).awaiting === 'solve') await show.send('wrong');
      await show.send('right');
    },
  };
}

export const newKey = () => randomBytes(16).toString('hex');

/** A phone that has joined, or with no `name` has only come back. */
export async function phone(show, name, key = newKey()) {
  const page = await joinAs(show.screens.crowd);
  expect((await page.send({ type: name ? 'crowd-join' : 'crowd-resume', key, name })).error).toBeUndefined();
  await expect.poll(() => page.feeds.crowdMe).not.toBeUndefined();
  return Object.assign(page, { key, answer: (text, on) => page.send({ type: 'crowd-answer', text, on }) });
}
