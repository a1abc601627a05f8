import { expect, test } from 'vitest';
import { needsOf } from '../../show/games/material.ts';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';
import { csv, manyPuzzles, wordsClient } from './support.ts';

const SET = 'alphabetics,Ant,Bee,Cat,Dog,Eel,Fox,Gnu,Hen,Ibis,Jay';

/** Plays one pack, which has puzzles and an Alphabetics set but no Cashword and no card. */
async function open() {
  const show = await openServer();
  const words = wordsClient(show);
  const pack = await words.importFile(csv(manyPuzzles(12)), { play: 'only' });
  await words.importFile(SET, { into: pack });
  const material = async () =>
    (await show.get('/api/preflight')).checks.find(({ area }) => area === 'material');
  const rules = (values) => show.send({ type: 'rules', format: 'super-password', rules: values });
  return { show, pack, material, rules };
}

const borrowing = (kinds) => ({ ok: false, text: expect.stringContaining(`supplies the ${kinds}.`) });

test('starter words that stand in for a chosen pack fail the check, and Play is told', async () => {
  const { show, pack, material } = await open();
  expect(await material()).toMatchObject(borrowing('Cashwords'));
  const host = await joinAs(show.screens.host);
  await expect.poll(() => host.feeds.preflight?.material.onPlay).toBe('Starter words stand in for Cashwords');
  await show.send({ type: 'choose-words', packs: [pack, 'starter'] });
  expect(await material()).toMatchObject({ ok: true });
  await show.send({ type: 'choose-words', packs: [] });
  expect(await material()).toMatchObject({ ok: false, text: expect.stringContaining('No pack is ticked') });
});

test('the check is for the game that is on, and then for the one chosen, each by its own rules', async () => {
  const { show, material, rules } = await open();
  await rules({ cashwordAfter: null });
  expect(await material()).toMatchObject({ ok: true });
  await show.send({ type: 'start', first: 'a' });
  await rules({ cashwordAfter: null, firstPassword: 'toss-up' });
  expect(await material()).toMatchObject({ ok: true });
  await show.send('abandon');
  expect(await material()).toMatchObject(borrowing('cards'));
  await show.send({ type: 'lineup', format: 'password-plus-1979' });
  expect(await material()).toMatchObject({ ok: true });
  await show.send({ type: 'lineup', format: 'pass-ackwords' });
  expect(await material()).toMatchObject(borrowing('cards'));
});

test.each([
  ['super-password', { ladder: [200, 400, 600, 800], goal: 1000 }, { puzzle: 8 }],
  ['super-password', { ladder: [500], goal: 500 }, { puzzle: 2 }],
  ['super-password', { ladder: [100], goal: 1000 }, { puzzle: 21 }],
  ['pass-ackwords', { goal: 5 }, { card: 12 }],
  ['pass-ackwords', { goal: 10, firstCard: 'toss-up' }, { card: 23 }],
])('%s by %j takes %j', (format, rules, needed) => {
  expect(needsOf(format, rules)).toMatchObject(needed);
});
