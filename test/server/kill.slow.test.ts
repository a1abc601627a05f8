import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/serve.ts';
import { keptFolder } from '../support/server.ts';

/** A launch and a command each take several times as long under Wine. */
const [KILLS, LONGEST_RUN_MS] = process.env.UNDER_WINE ? [40, 250] : [200, 60];

const lasting = ({ clock, paused: _, ...state }) => ({ ...state, timed: clock !== null });

test(`${KILLS} kills at random moments lose no answered command, and pay no pot twice`, {
  timeout: 900_000,
}, async () => {
  const data = keptFolder();
  let seed = 1975;
  const random = () => {
    seed = (seed * 16_807) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const choose = ({ awaiting, revision }) => {
    if (revision > 5 && random() < 0.08) return 'undo';
    return { start: 'start', next: 'next' }[awaiting] ?? (random() < 0.7 ? 'right' : 'wrong');
  };

  let answered = null;
  // On a slow machine it takes more kills to finish three games.
  for (let kill = 0, gamesSoFar = 0; kill < KILLS || gamesSoFar < 4; kill++) {
    const show = await serve({ data });
    const found = await show.state();
    // The command that was cut off may have been saved, though it was never answered.
    if (answered && found.revision !== answered.revision + 1)
      expect(lasting(found)).toEqual(lasting(answered));
    expect([found.saved, found.paused, show.errors()]).toEqual([true, found.clock !== null, '']);
    if (kill >= KILLS - 1) gamesSoFar = (await show.get('/api/results')).games.length;

    answered = await show.send(choose(found));
    const killed = delay(random() * LONGEST_RUN_MS).then(() => show.stop('SIGKILL'));
    try {
      // Wine may leave a request to a killed process hanging.
      const cutOff = killed.then(() => delay(1000)).then(() => Promise.reject(new TypeError('No answer')));
      for (;;) answered = await Promise.race([show.send(choose(answered)), cutOff]);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
    await killed;
  }

  const show = await serve({ data });
  onTestFinished(() => show.stop());
  await show.playUntil(({ segment }) => segment === 'over');
  const { games, pots: history } = await show.get('/api/results');
  const pots = { cashword: 2000, jackpot: 10_000 };
  for (const { pot, before, after } of history) {
    expect(before).toBe(pots[pot]);
    pots[pot] = after;
  }
  expect(games.length).toBeGreaterThan(2);
  expect(history.map(({ id, pot }) => [id, pot])).toEqual(
    games.flatMap(({ id }) => [
      [id, 'cashword'],
      [id, 'jackpot'],
    ]),
  );
  expect((await show.state()).pots).toEqual(pots);
});
