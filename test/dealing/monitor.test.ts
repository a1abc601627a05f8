import { expect, test } from 'vitest';
import { openServer } from '../support/server.ts';
import { PLAYERS } from '../support/studio.ts';

async function confirmedMonitor() {
  const show = await openServer();
  await show.send({ type: 'start', first: 'a', players: PLAYERS });
  await show.settle();
  await show.send('confirm-givers');
  return { show, word: async () => (await show.view('givers')).secret?.word };
}

test.each([
  ['someone else takes the seat', { players: { p2: 'Zoe' }, replace: true }],
  ['a giver and a guesser change places', { players: { p1: 'Ben', p2: 'Ana' } }],
  ["a giver's name is changed", { players: { p4: 'Zoe' } }],
])('the shared monitor blanks when %s, and again when that is undone or redone', async (_, change) => {
  const { show, word } = await confirmedMonitor();
  for (const command of [{ type: 'correct', ...change }, 'undo', 'redo']) {
    expect(await word()).toBeDefined();
    await show.send(command);
    expect(await word()).toBeUndefined();
    await show.send('confirm-givers');
  }
});

test("it stays on when a score or a guesser's name is corrected", async () => {
  const { show, word } = await confirmedMonitor();
  const state = await show.send({ type: 'correct', score: { a: 100 }, players: { p1: 'Anna' } });
  expect(await word()).toBe(state.word);
});
