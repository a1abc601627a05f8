import { expect, test, vi } from 'vitest';
import { readRules } from '../../control/host/setup/read-rules.ts';
import { FORMATS } from '../../show/games/definitions.ts';
import { keptData, openServer } from '../support/server.ts';

test.each([
  [{ ladder: [] }, /at least one amount/],
  [{ ladder: [100, 0] }, /never end/],
  [{ goal: 0 }, /The goal must be/],
  [{ goal: 200 }, /over before the round that leads to Cashword/],
  [{ swapAfter: 9 }, /leads to the swap/],
  [{ alphabeticsClues: 9 }, /at least ten/],
  [{ jackpotCap: 5 }, /below its opening value/],
  [{ stealRace: true, lastTries: 2 }, /needs four/],
  [{ clock: 'sundial' }, /"clock"/],
  [{ gaol: 5 }, /no setting "gaol"/],
])('impossible rules are refused with the reason: %j', async (rules, reason) => {
  const response = await (await openServer()).post({ type: 'rules', format: 'super-password', rules });
  expect([response.status, (await response.json()).error]).toEqual([400, expect.stringMatching(reason)]);
});

test('house rules last, apply from the next game, and can be brought back by name', async () => {
  const dataDir = keptData();
  const first = await openServer({ dataDir });
  const format = 'super-password-1984';
  await first.send({ type: 'start', format, players: { p3: 'Zoë' } });
  await first.send({ type: 'rules', format, rules: { ladder: [7], goal: 21, unit: 'beans' } });
  await first.send({ type: 'save-house-rules', name: 'Beans', format });
  expect((await first.send({ type: 'rules', format, rules: {} })).stake).toBe(100);
  await first.send('abandon');
  await first.close();

  const second = await openServer({ dataDir });
  await second.send({ type: 'use-house-rules', name: 'Beans' });
  expect(await second.send('start')).toMatchObject({ format, stake: 7 });
  expect(await second.view('host')).toMatchObject({ unit: 'beans', players: { p3: 'Zoë' } });
});

test.each([
  ['200, 400, 600', [200, 400, 600]],
  ['200,400', [200, 400]],
  ['500, 1,000, 2,000,', [500, 1000, 2000]],
  ['100 200;300', [100, 200, 300]],
])('a ladder typed as %s is read', (ladder, amounts) => {
  expect(readRules([{ key: 'ladder', label: 'Ladder', type: 'numbers' }], { ladder }).ladder).toEqual(
    amounts,
  );
});

test.each(['500,1,000', '1.5, 2', 'lots'])('a ladder typed as %s is refused', (ladder) => {
  expect(() => readRules([{ key: 'ladder', label: 'Ladder', type: 'numbers' }], { ladder })).toThrow(
    /^Ladder/,
  );
});

test('a rehearsal is marked, outlives a restart, and leaves the real pots, champion and words untouched', async () => {
  const dataDir = keptData();
  const first = await openServer({ dataDir });
  await first.send({ type: 'correct', pots: { jackpot: 70_000 } });
  const [real, tonight] = [await first.state(), first.parts.show.upcoming(3)];
  await first.send({ type: 'rehearse', on: true });
  await first.send('start');
  const over = await first.playUntil(({ segment }) => segment === 'over');
  expect(over).toMatchObject({ rehearsal: true, pots: { jackpot: 10_000 }, champion: { wins: 1 } });
  expect((await first.view('stage')).rehearsal).toBe(true);
  expect(JSON.stringify((await first.view('host')).log)).not.toContain(`got ${tonight.puzzle[0].words[0]}"`);
  await first.close();

  const second = await openServer({ dataDir });
  expect(await second.state()).toEqual(over);
  expect(await second.send({ type: 'rehearse', on: false })).toEqual({
    ...real,
    revision: over.revision + 1,
  });
  expect([second.parts.show.upcoming(3), await second.parts.show.records()]).toEqual([tonight, []]);
});

test.each(FORMATS)('the demo plays %s to its end by itself, and keeps nothing', async (format) => {
  const { parts } = await openServer();
  parts.send({ type: 'lineup', format });
  const before = parts.show.state();
  const winners = new Set();
  parts.events.on('published', () => winners.add(parts.show.state().winner));
  let seed = 7;
  const dice = vi.spyOn(Math, 'random').mockImplementation(() => {
    seed = (seed * 16_807) % 2_147_483_647;
    return seed / 2_147_483_647;
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  try {
    parts.send({ type: 'demo', on: true });
    for (let moves = 0; moves < 2000 && parts.show.state().rehearsal; moves++) vi.advanceTimersToNextTimer();
  } finally {
    vi.useRealTimers();
    dice.mockRestore();
  }
  expect(winners.size).toBe(2);
  expect(parts.show.state()).toEqual({ ...before, revision: expect.any(Number) });
});
