import { expect, test } from 'vitest';
import { isRude, tidyName } from '../../electron/server/crowd/nicknames.ts';
import { CROWD_LIMITS } from '../../show/wire/crowd.ts';
import { joinAs } from '../support/socket.ts';
import { newKey, phone, withCrowd } from './support.ts';

const refusalOf = async (show, name) =>
  (await (await joinAs(show.screens.crowd)).send({ type: 'crowd-join', key: newKey(), name })).error;

test.each([
  'fuckface',
  'Sh1thead',
  'f u c k',
  'f.u.c.k',
  'ｆｕｃｋ',
  'fu\u200bck',
  'Puta69',
  'GrosConnard',
  'Scheiße',
])('%s is kept off the stage', (name) => expect(isRude(tidyName(name))).toBe(true));

test.each(['Scunthorpe', 'Cassandra', 'Ana Lopez', 'Diputado', 'Hancock', 'José', '李雷', 'Al B', 'Dickens'])(
  '%s is let in',
  (name) => expect(isRude(tidyName(name))).toBe(false),
);

test('a nickname is one tidy line, and a refusal says what is wrong with it', async () => {
  const show = await withCrowd();
  expect((await phone(show, ' Eve\n\u202e Marie ')).feeds.crowdMe.name).toBe('Eve Marie');
  expect(await refusalOf(show, 'EVE  marie')).toMatch(/has that nickname already/);
  expect(await refusalOf(show, '\u3164 !')).toMatch(/needs a letter/);
  expect(await refusalOf(show, 'x'.repeat(CROWD_LIMITS.name + 1))).toMatch(/30 characters at most/);
  expect(await refusalOf(show, 'shithead')).toMatch(/cannot go on the big screen/);
  await show.send({ type: 'language', language: 'de' });
  expect(await refusalOf(show, 'shithead')).toMatch(/Leinwand/);
  expect((await show.get('/api/crowd')).players).toBe(1);
});

test('generated nicknames replace typed ones, and a bot goes on using its own name for the person', async () => {
  const show = await withCrowd();
  await show.send({ type: 'crowd-generate-names', on: true });
  await show.begin('password-1961');
  expect((await phone(show, 'Eve')).feeds.crowdMe.name).toMatch(/^[A-Z][a-z]+ \d+$/);
  expect(await show.guess('shithead')).toBe(200);
  expect(await show.guess('shithead')).toBe(409);
  await show.send('right');
  expect(Object.keys(await show.points())).toEqual([expect.stringMatching(/^[A-Z][a-z]+ \d+$/)]);
});

test('the host renames, corrects, removes, lets back in and closes the door', async () => {
  const show = await withCrowd();
  await show.begin('password-1961');
  const eve = await phone(show, 'Eve');
  await eve.answer(await show.answer());
  await show.guess('Fay');
  await show.play('right', 'wrong');
  await expect.poll(() => eve.feeds.crowdMe).toMatchObject({ points: 1000, rank: { place: 1, of: 2 } });

  await show.send({ type: 'crowd-rename', name: 'fay', to: 'Faye' });
  expect((await show.post({ type: 'crowd-rename', name: 'Eve', to: 'FAYE' })).status).toBe(409);
  await show.send({ type: 'crowd-points', name: 'Faye', points: 1200 });
  await expect.poll(() => eve.feeds.crowdMe.rank).toEqual({ place: 2, of: 2 });

  await show.send({ type: 'crowd-remove', name: 'Eve' });
  expect(await show.get('/api/crowd')).toEqual({ players: 1, top: [{ name: 'Faye', points: 1200 }] });
  expect((await eve.answer('zzzz')).error).toMatch(/taken this player out/);
  await show.send({ type: 'crowd-remove', name: 'Eve', on: false });
  expect(await show.points()).toEqual({ Faye: 1200, Eve: 1000 });

  await show.send({ type: 'crowd-door', on: false });
  expect(await refusalOf(show, 'Gus')).toMatch(/closed the door/);
  expect(await show.guess('Gus')).toBe(409);
  expect(await show.guess('Fay')).toBe(200);
  expect((await phone(show, null, eve.key)).feeds.crowdMe.name).toBe('Eve');
  expect((await show.get('/api/crowd/people?find=FA')).people).toEqual([
    { name: 'Faye', points: 1200, removed: false },
  ]);
});

async function withLeaders() {
  const show = await withCrowd();
  await show.begin('password-1961');
  const eve = await phone(show, 'Eve');
  await eve.answer(await show.answer());
  for (const name of ['Fay', 'Gus']) {
    await show.send('wrong');
    await show.guess(name);
  }
  await show.send('right');
  return { show, eve };
}

test('the leaders become the next contestants, and cannot play along in their own game', async () => {
  const { show, eve } = await withLeaders();
  await show.send('crowd-seat');
  await show.send('crowd-seat');
  await expect.poll(() => eve.feeds.crowdMe.seat).toBe('next');
  await show.send('abandon');
  await show.begin('password-1961');
  expect((await show.state()).players).toMatchObject({ p1: 'Eve', p3: 'Fay' });
  expect((await eve.answer('zzzz')).error).toMatch(/in the game/);
  expect(await show.guess('Gus')).toBe(200);
});

test('a leader who is seated under their real name, renamed or corrected still cannot play along', async () => {
  const { show, eve } = await withLeaders();
  await show.send({ type: 'crowd-seat', names: ['Eve'], as: ['Evelyn'] });
  await show.send({ type: 'crowd-rename', name: 'Eve', to: 'Lynx 49' });
  await show.send('abandon');
  await show.begin('password-1961');
  expect((await show.state()).players.p1).toBe('Evelyn');
  expect((await eve.answer('zzzz')).error).toMatch(/in the game/);
  await show.send({ type: 'correct', players: { p1: 'Evelin' } });
  expect((await eve.answer('zzzz')).error).toMatch(/in the game/);
  await show.send({ type: 'correct', players: { p1: 'Zed' }, replace: true });
  expect((await eve.answer('zzzz')).error).toBeUndefined();
});

test('a champion keeps their seat against the leader, and in an evening the leaders join as a team', async () => {
  const { show } = await withLeaders();
  await show.send('abandon');
  await show.send({ type: 'start', format: 'super-password', first: 'a', players: { p1: 'Ana' } });
  await show.playUntil(({ awaiting }) => awaiting === 'start');
  await show.send('crowd-seat');
  expect((await show.send('start')).players).toMatchObject({ p1: 'Ana', p3: 'Eve' });

  await show.send('abandon');
  const teams = [
    ['Ana', 'Ben'],
    ['Cy', 'Di'],
  ];
  await show.send({ type: 'evening', plan: 'winner-stays-on', format: 'password-1961', teams });
  await show.send('crowd-seat');
  expect((await show.get('/api/evening')).standings.map(({ team }) => team)).toContainEqual(['Eve', 'Fay']);
});
