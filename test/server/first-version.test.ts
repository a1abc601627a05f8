import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROLES_STORE } from '../../electron/server/displays/roles.ts';
import { copyFolder } from '../support/folders.ts';
import { keptFolder, openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

/** Never regenerate this: it stands for what users have on their disks. */
const FIXTURE = 'test/fixtures/data-v1';

async function openFixture() {
  const dataDir = keptFolder();
  copyFolder(FIXTURE, dataDir);
  return openServer({ dataDir });
}

describe('a data folder of the first version', () => {
  test('opens in the middle of its Alphabetics, with nothing set aside', async () => {
    const show = await openFixture();
    expect(await show.state()).toMatchObject({
      revision: 126,
      segment: 'alphabetics',
      word: 'JOKE',
      cluesLeft: 22,
      score: { a: 0, b: 1200 },
      winnings: { a: 0, b: 3200 },
      pots: { cashword: 2000, jackpot: 40_000 },
      champion: { seat: 'p1', wins: 1 },
      clock: { running: false },
      saved: true,
    });
    expect(readdirSync(show.dataDir, { recursive: true }).filter((name) => /damaged/.test(name))).toEqual([]);
    await show.send('redo');
    expect((await show.playUntil(({ segment }) => segment === 'over')).winnings.b).toBe(43_200);
  });

  test('keeps its past games, and undoes through all four', async () => {
    const show = await openFixture();
    const { payouts, games } = await show.get('/api/results');
    expect(games.map(({ winner }) => winner)).toEqual(['Amara and Björn', 'Chen', 'Amara', 'Eli']);
    expect(payouts.filter(({ amount }) => amount).map(({ name, amount }) => [name, amount])).toEqual([
      ['Chen', 5500],
      ['Amara', 7600],
      ['Eli', 3200],
    ]);
    let state = await show.state();
    while (state.segment !== 'idle') state = await show.send('undo');
    expect((await show.get('/api/results')).games).toEqual([]);
    expect(show.parts.show.books()['super-password']).toMatchObject({ cashword: 6000, jackpot: 30_000 });
  });

  test('keeps its key, rules, words, look, sounds, buzzers and displays', async () => {
    const show = await openFixture();
    const host = await joinAs(show.screens.host);
    expect(show.key).toBe('1'.repeat(32));
    expect(show.parts.rulesFor('super-password').goal).toBe(1200);
    expect(show.parts.show.queues().puzzle.at(-2).answer).toBe('SÃO PAULO');
    await expect
      .poll(() => host.feeds)
      .toMatchObject({
        look: {
          theme: 'velvet',
          title: 'Spring Password',
          images: { logo: expect.stringContaining('logo-') },
        },
        sound: { levels: { music: 35 } },
      });
    const feeds = JSON.stringify(host.feeds);
    for (const kept of ['Long game', 'beep.wav', 'KeyQ', '9100']) expect(feeds).toContain(kept);
    const { value } = JSON.parse(readFileSync(join(FIXTURE, 'displays.json'), 'utf8'));
    expect(ROLES_STORE.schema.parse(value).stage.label).toBe('Projector');
  });
});
