import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { openServer } from '../support/server.ts';

const players = { p1: '=1+1', p2: 'Ben', p3: 'Zoë, "Z"', p4: 'Dev' };
const csv = async (show, path) =>
  Papa.parse(await (await show.request(`/api/results/${path}`)).text(), {
    header: true,
    skipEmptyLines: true,
  }).data;

async function afterAGame() {
  const show = await openServer();
  await show.send({ type: 'start', first: 'a', players });
  await show.play('wrong');
  await show.send('undo');
  await show.playUntil(({ segment }) => segment === 'over');
  return show;
}

describe('results', { timeout: 60_000 }, () => {
  test('a perfect game pays the ladder, the Cashword and the jackpot', async () => {
    const results = await (await afterAGame()).get('/api/results?scope=tonight');
    expect(results.payouts).toMatchObject([
      { name: '=1+1', amount: 200 + 400 + 600 + 2000 + 10_000, wins: 1 },
      { name: players.p3, amount: 0, wins: 0 },
    ]);
    expect(results.games).toMatchObject([{ outcome: 'finished', winner: '=1+1', leftScore: 1200 }]);
    expect(results.champions).toMatchObject([{ name: '=1+1', wins: 1, total: 13_200, status: 'reigning' }]);
    expect(results.pots).toMatchObject([
      { pot: 'cashword', outcome: 'won', paid: 2000, player: '=1+1' },
      { pot: 'jackpot', outcome: 'won', paid: 10_000 },
    ]);
  });

  test("a pot's correction is in its history, and an abandoned game's money is still owed", async () => {
    const show = await openServer();
    await show.send({ type: 'start', first: 'a', players });
    await show.send({ type: 'correct', pots: { cashword: 4000 } });
    await show.play('right', 'right', 'abandon');
    await show.send({ type: 'correct', pots: { jackpot: 30_000 } });
    const { payouts, pots } = await show.get('/api/results');
    expect(payouts[0]).toMatchObject({ name: '=1+1', amount: 200 });
    expect(pots).toMatchObject([
      { pot: 'cashword', outcome: 'corrected', before: 2000, after: 4000 },
      { pot: 'jackpot', outcome: 'corrected', before: 10_000, after: 30_000 },
    ]);
  });

  test('in every CSV file a name stays text and a number stays a number', async () => {
    const show = await afterAGame();
    expect(await csv(show, 'payouts.csv')).toMatchObject([
      { Name: "'=1+1", Amount: '13200' },
      { Name: players.p3 },
    ]);
    const [{ id }] = (await show.get('/api/results/games.json')).games;
    for (const file of ['games.csv', 'champions.csv', 'pots.csv', `log.csv?game=${id}`]) {
      const cells = (await csv(show, file)).flatMap(Object.values);
      expect(
        cells.some((cell) => cell.includes('=1+1')),
        file,
      ).toBe(true);
      expect(
        cells.filter((cell) => cell.startsWith('=')),
        file,
      ).toEqual([]);
    }
  });

  test("the timed log counts from the game's start and marks what was undone", async () => {
    const show = await afterAGame();
    const [{ id, started }] = (await show.get('/api/results/games.json')).games;
    const { log } = await show.get(`/api/results/log.json?game=${id}`);
    expect(log[0].fromStart).toBe('00:00:00.000');
    expect(log.filter(({ undone }) => undone)).toHaveLength(1);
    for (const { time, timeOfDay, fromStartMs } of log) {
      expect(fromStartMs).toBe(Date.parse(time) - Date.parse(started));
      expect(timeOfDay.slice(0, 8)).toBe(new Date(time).toTimeString().slice(0, 8));
    }
  });

  test.each([
    ['?scope=week', 400, /tonight or all/],
    ['/prizes.csv', 404, /payouts, games/],
    ['/log.csv', 400, /which game/],
    ['/log.json?game=99', 404, /no game 99/],
  ])('/api/results%s is refused with the reason', async (path, status, reason) => {
    const response = await (await openServer()).request(`/api/results${path}`);
    expect([response.status, (await response.json()).error]).toEqual([status, expect.stringMatching(reason)]);
  });
});
