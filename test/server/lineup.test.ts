import { expect, test } from 'vitest';
import { openServer } from '../support/server.ts';
import { PLAYERS } from '../support/studio.ts';

const next = (show) => show.parts.show.order().next.players;

async function withChampion() {
  const show = await openServer();
  await show.send({ type: 'start', first: 'a', players: PLAYERS });
  await show.playUntil(({ segment }) => segment === 'over');
  return show;
}

test('names and games chosen in a rehearsal outlast a restart, and go when it ends', async () => {
  const first = await openServer();
  await first.send({ type: 'lineup', players: PLAYERS });
  await first.send({ type: 'rehearse', on: true });
  await first.send({ type: 'lineup', format: 'pass-ackwords', players: { p1: 'Stand-in' } });
  await first.close();
  const show = await openServer({ dataDir: first.dataDir });
  expect((await show.state()).players.p1).toBe('Stand-in');
  expect(await show.send({ type: 'rehearse', on: false })).toMatchObject({
    format: 'super-password',
    players: PLAYERS,
  });
});

test('a name typed over the champion plays, and the champion can be brought back', async () => {
  const show = await withChampion();
  await show.send({ type: 'lineup', players: { p1: 'Zoe' } });
  expect(next(show).p1).toBe('Ana');
  await show.send({ type: 'lineup', players: { p1: 'Zoe' }, asTyped: true });
  expect(next(show).p1).toBe('Zoe');
  await show.send({ type: 'lineup', asTyped: false });
  expect(next(show).p1).toBe('Ana');
  await show.send({ type: 'lineup', players: { p1: 'Zoe' }, asTyped: true });
  expect(await show.send('start')).toMatchObject({ players: { p1: 'Zoe' }, champion: null });
});

test("the champion's card promises only what the next game holds", async () => {
  const show = await withChampion();
  const card = () => show.parts.show.view('stage').scene;
  const { pots } = card();
  expect(card()).toMatchObject({ kind: 'champion', sitsOut: false, pots: { jackpot: expect.any(Number) } });
  await show.send({ type: 'lineup', players: { p1: 'Zoe' }, asTyped: true });
  expect([card().sitsOut, card().pots]).toEqual([true, pots]);
  await show.send({ type: 'lineup', asTyped: false, format: 'pass-ackwords' });
  expect([card().sitsOut, card().pots]).toEqual([true, {}]);
  await show.send({ type: 'lineup', format: 'super-password' });
  expect([card().sitsOut, card().pots]).toEqual([false, pots]);
  await show.send({ type: 'rules', format: 'super-password', rules: { unit: '$' } });
  expect([card().sitsOut, card().pots]).toEqual([false, {}]);
});

test('a champion typed into the other seat takes their run there, and cannot have both', async () => {
  const show = await withChampion();
  await show.send({ type: 'lineup', players: { p3: 'ana' }, asTyped: true });
  const refused = await show.post({ type: 'start' });
  expect([refused.status, (await refused.json()).error]).toEqual([409, expect.stringMatching(/both teams/)]);
  await show.send({ type: 'lineup', players: { p1: 'Zoe' }, asTyped: true });
  expect((await show.send('start')).champion).toEqual({ seat: 'p3', wins: 1 });
});

test('after an abandoned game the stage shows the game that is chosen', async () => {
  const show = await openServer();
  for (const command of ['start', 'abandon', { type: 'lineup', format: 'password-plus-1979' }])
    await show.send(command);
  expect(await show.view('stage')).toMatchObject({
    gameName: 'Password Plus 1979',
    unit: '$',
    scene: { pots: { jackpot: 5000 } },
  });
  expect((await show.state()).format).toBe('super-password');
});

test('there is room for fifty sets of house rules, and one of them can still be changed', async () => {
  const show = await openServer();
  const keep = (name) => show.post({ type: 'save-house-rules', name, format: 'super-password' });
  for (let count = 1; count <= 50; count++) expect((await keep(`Set ${count}`)).status).toBe(200);
  expect([(await keep('One more')).status, (await keep('Set 7')).status]).toEqual([409, 200]);
});
