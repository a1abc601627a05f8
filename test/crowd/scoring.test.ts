import { expect, test } from 'vitest';
import { Judge } from '../../electron/server/judge/judge.ts';
import { isRight } from '../../show/crowd/matching.ts';
import { joinAs } from '../support/socket.ts';
import { withCrowd } from './support.ts';

test('a puzzle is worth 500 with one word up and 100 with five, once its answer is shown', async () => {
  const show = await withCrowd();
  expect(await show.guess('Eve', 'anything')).toBe(409);
  await show.begin();
  expect(await show.guess('Eve')).toBe(409);
  expect(await show.get('/api/crowd')).toEqual({ players: 0, top: [] });

  await show.wordUp();
  expect(await show.guess('Eve')).toBe(200);
  expect(await show.guess(' eve ', 'another')).toBe(409);
  expect(await show.guess('Fay', 'zzzz')).toBe(200);
  await show.wordUp();
  for (const name of ['Eve', 'Fay']) expect(await show.guess(name)).toBe(200);
  for (let words = 3; words <= 5; words++) await show.wordUp();
  await show.guess('Gus');
  await show.guess('Hal', 'zzzz');
  expect(await show.get('/api/crowd')).toEqual({ players: 4, top: [] });

  await show.send('right');
  expect((await show.get('/api/crowd')).top).toEqual([
    { name: 'Eve', points: 500 },
    { name: 'Fay', points: 400 },
    { name: 'Gus', points: 100 },
  ]);
  expect(await show.guess('Ivy')).toBe(409);
  await expect
    .poll(async () => (await show.view('host')).log.at(-1).text)
    .toBe('In the audience, 3 of 4 had it');
});

test('a card is worth 900 with one clue, and a Classic word 100 times its value', async () => {
  const show = await withCrowd();
  await show.begin('pass-ackwords');
  expect(await show.guess('Eve')).toBe(409);
  await show.send({ type: 'pick', clue: 4 });
  await show.guess('Eve');
  await show.send('wrong');
  expect(await show.guess('Eve')).toBe(409);
  await show.send({ type: 'pick', clue: 1 });
  await show.guess('Fay');
  await show.send('right');
  expect(await show.points()).toEqual({ Eve: 900, Fay: 800 });

  await show.send('abandon');
  await show.begin('password-1961');
  await show.guess('Gus');
  await show.play('wrong', 'wrong');
  await show.guess('Fay');
  await show.send({ type: 'illegal', kind: 'giveaway' });
  expect(await show.points()).toEqual({ Fay: 1600, Gus: 1000, Eve: 900 });
});

test('undo takes points back and redo returns them, across games too; an answer once seen is not open again', async () => {
  const show = await withCrowd();
  await show.begin();
  await show.wordUp();
  await show.guess('Eve');
  await show.send('right');
  await show.send('undo');
  expect(await show.points()).toEqual({});
  expect(await show.guess('Fay')).toBe(409);
  await show.send('redo');
  expect(await show.points()).toEqual({ Eve: 500 });

  await show.send('abandon');
  await show.send('start');
  expect(await show.points()).toEqual({ Eve: 500 });
  await show.send('undo');
  await show.send('undo');
  expect(await show.points()).toEqual({ Eve: 500 });
  await show.send('undo');
  expect(await show.points()).toEqual({});
  await show.send('right');
  expect(await show.points()).toEqual({ Eve: 500 });
});

test('an item swapped for a spare or abandoned scores nothing, and its stand-in is a fresh start', async () => {
  const show = await withCrowd();
  await show.begin('password-1961');
  await show.guess('Eve');
  await show.send({ type: 'spare', of: 'all' });
  expect(await show.guess('Eve', 'zzzz')).toBe(200);
  await show.guess('Fay');
  await show.play('right', 'wrong');
  await show.guess('Gus');
  await show.send('abandon');
  expect(await show.points()).toEqual({ Fay: 1000 });
});

test('points won in a rehearsal end with it', async () => {
  const show = await withCrowd();
  await show.begin('password-1961');
  await show.guess('Eve');
  await show.send('right');
  await show.send({ type: 'rehearse', on: true });
  await show.send('abandon').catch(() => {});
  await show.begin('password-1961');
  await show.guess('Eve');
  await show.send('right');
  expect(await show.points()).toEqual({ Eve: 2000 });
  await show.send({ type: 'rehearse', on: false });
  expect(await show.points()).toEqual({ Eve: 1000 });
});

test.each(['house', 'stream'])(
  'what the %s shows cannot be guessed, even once it has gone',
  async (screen) => {
    const show = await withCrowd();
    await show.send({ type: 'look', tellViewers: true });
    await show.begin('password-1961');
    await joinAs(`${show.screens[screen]}&preview=1`);
    expect(await show.guess('Eve')).toBe(200);
    const page = await joinAs(show.screens[screen]);
    expect(await show.guess('Fay')).toBe(409);
    page.close();
    await show.send('wrong');
    expect(await show.guess('Fay')).toBe(409);
    await show.send('right');
    expect(await show.points()).toEqual({ Eve: 1000 });

    // It shows a puzzle's passwords, and never its answer.
    await show.send('abandon');
    await joinAs(show.screens[screen]);
    await show.begin();
    await show.wordUp();
    await show.send('wrong');
    expect(await show.guess('Fay')).toBe(200);
  },
);

test('a guess is no step of the game, and nothing is open behind a cover or with the audience off', async () => {
  const show = await withCrowd();
  await show.begin('password-1961');
  const before = await show.state();
  const [right, wrong] = [await show.answer(), 'zzzz'];
  for (const text of [right, wrong])
    expect(await show.send({ type: 'crowd-guess', name: `N${text.length}${text === wrong}`, text })).toEqual(
      before,
    );
  await show.send('cover');
  expect(await show.guess('Eve')).toBe(409);
  await show.send({ type: 'cover', cover: null });
  await show.send({ type: 'crowd', on: false });
  expect(await show.guess('Eve')).toBe(409);
});

test('a player’s typed guess at the same answer cannot be copied before its ruling', async () => {
  const show = await withCrowd();
  await show.begin();
  await show.wordUp();
  await show.send({ type: 'guess', text: 'zzzz' });
  expect(await show.guess('Eve')).toBe(409);
  await show.send('wrong');
  await show.send({ type: 'guess', text: 'zzzz' });
  expect(await show.guess('Eve')).toBe(200);
});

const judge = new Judge();
test.each([
  ['BUSH', 'George Bush', true],
  ['BUSH', 'George W. Bush', true],
  ['POLICE', 'policeman', true],
  ['HAMBURGER', 'burger', true],
  ['THE BEATLES', 'beetles', true],
  ['ELEPHANT', 'elephent', true],
  ['ELEPHANT', 'elepant', true],
  ['ELEPHANT', 'elephannt', true],
  ['PLANET', 'plamet', true],
  ['PLANET', 'the other name', true],
  ['ELEPHANT', 'elefent', false],
  ['HORSE', 'house', false],
  ['BUSH', 'ambush', false],
  ['BUSH', 'shrub', false],
  ['HORSE', 'cat, dog, horse, pig', false],
  ['HORSE', '?!', false],
])('%s guessed as "%s" is %s', async (answer, guess, expected) => {
  await judge.ready();
  const matches = (answers) => judge.guess(answers, guess, { friendly: true }).verdict === 'match';
  expect(isRight({ kind: 'card', answer, words: [], also: ['OTHER NAME'] }, guess, matches)).toBe(expected);
});
