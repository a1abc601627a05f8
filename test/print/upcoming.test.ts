import { describe, expect, test } from 'vitest';
import { keptData, openServer } from '../support/server.ts';

/** Plays a perfect game and returns each password in the order that it came up. */
async function playGame(show, format) {
  const words = { puzzle: [], cashword: [], alphabetics: [], card: [] };
  await show.send({ type: 'start', format, first: 'a' });
  await show.playUntil(({ segment, awaiting, word }) => {
    if (awaiting === 'guess') words[segment].push(word);
    return segment === 'over';
  });
  return words;
}

describe('what is printed', { timeout: 60_000 }, () => {
  test('is what the next games deal, in order', async () => {
    const show = await openServer();
    const paper = await show.get('/api/upcoming?count=20');
    const games = [];
    for (const format of ['super-password', 'pass-ackwords', 'super-password'])
      games.push(await playGame(show, format));
    const dealt = (kind) => games.flatMap((game) => game[kind]);

    expect(dealt('puzzle')).toEqual(paper.puzzle.slice(0, 6).map(({ words }) => words[0]));
    expect(dealt('cashword')).toEqual(paper.cashword.slice(0, 2).map(({ answer }) => answer));
    expect(dealt('alphabetics')).toEqual(paper.alphabetics.slice(0, 2).flatMap(({ words }) => words));
    expect(dealt('card')).toEqual(paper.card.slice(0, 5).map(({ answer }) => answer));
  });

  test('still holds after a rehearsal and a restart', async () => {
    const dataDir = keptData();
    const before = await openServer({ dataDir });
    const paper = await before.get('/api/upcoming');
    await before.send({ type: 'rehearse', on: true });
    await playGame(before, 'super-password');
    await before.send({ type: 'rehearse', on: false });
    await before.close();
    expect(await (await openServer({ dataDir })).get('/api/upcoming')).toEqual(paper);
  });

  test('holds nothing twice when more is asked for than there is', async () => {
    const { alphabetics } = await (await openServer()).get('/api/upcoming?count=100');
    const sets = alphabetics.map(({ words }) => words.join());
    expect(sets.length).toBeGreaterThanOrEqual(34);
    expect(new Set(sets).size).toBe(sets.length);
  });

  test.each(['0', '101', '2.5', 'many', ''])('a count of "%s" is refused', async (count) => {
    const response = await (await openServer()).request(`/api/upcoming?count=${count}`);
    expect([response.status, await response.json()]).toEqual([
      400,
      { error: 'count must be a whole number from 1 to 100.' },
    ]);
  });
});
