import { expect, test } from 'vitest';
import { initialTransition, transition } from 'xstate';
import { moveChart } from '../../show/engine/chart.ts';
import { contenders, raceChart, winnerOf } from '../../show/rounds/race/race-chart.ts';

const after = (...events) =>
  events.reduce((now, event) => transition(raceChart, now, event)[0], initialTransition(raceChart)[0]);
const arm = (at, field = ['p1', 'p2', 'p3']) => ({ type: 'arm', at, field });
const press = (player, at) => ({ type: 'press', player, at });
const players = (presses) => presses.map(({ player }) => player);

test('the first press wins, and later ones are only timed, once each', () => {
  const race = after(arm(1000), press('p2', 1100), press('p1', 1140), press('p3', 1120), press('p1', 1300));
  expect(winnerOf(race)).toBe('p2');
  expect(players(race.context.order)).toEqual(['p2', 'p3', 'p1']);
});

test('a press before arming locks that button for 250 ms from the press, and no other', () => {
  const early = [press('p1', 900), arm(1000)];
  expect(after(...early, press('p1', 1149)).value).toBe('armed');
  expect(winnerOf(after(...early, press('p1', 1149), press('p1', 1150)))).toBe('p1');
  expect(winnerOf(after(...early, press('p2', 1001)))).toBe('p2');
});

test('hammering a button before arming keeps it locked', () => {
  expect(
    after(press('p1', 600), press('p1', 800), press('p1', 990), arm(1000), press('p1', 1200)).value,
  ).toBe('armed');
});

test('a press made before arming is a false start even when it arrives after', () => {
  const race = after(arm(1000), press('p1', 995), press('p1', 1100));
  expect(race.value).toBe('armed');
  expect(players(race.context.falseStarts)).toEqual(['p1']);
});

test('losing a race is no false start for the next, and old false starts are forgotten', () => {
  const race = after(
    press('p3', 500),
    arm(1000),
    press('p1', 1100),
    press('p2', 1110),
    { type: 'clear' },
    arm(1120),
  );
  expect(race.context.falseStarts).toEqual([]);
});

test('a wrong answer re-arms the others until nobody is left', () => {
  const first = [arm(0, ['p1', 'p3']), press('p1', 10), { type: 'wrong', at: 500 }];
  expect(after(...first, press('p1', 600)).value).toBe('rearmed');
  expect(winnerOf(after(...first, press('p3', 600)))).toBe('p3');
  expect(after(...first, press('p3', 600), { type: 'wrong', at: 900 }).value).toBe('closed');
  expect(contenders(after(...first, arm(700, ['p1', 'p3'])).context)).toEqual(['p1', 'p3']);
});

test('voiding a buzz reopens the same race, still without those who were wrong', () => {
  const race = after(arm(0), press('p1', 10), { type: 'wrong', at: 500 }, press('p2', 600), {
    type: 'void',
    at: 900,
  });
  expect([race.value, contenders(race.context), race.context.order]).toEqual(['rearmed', ['p2', 'p3'], []]);
});

test("the host's lock lasts from race to race until it is lifted", () => {
  const barred = [{ type: 'bar', player: 'p1', on: true }, arm(0), { type: 'clear' }, arm(100)];
  expect(after(...barred, press('p1', 200)).value).toBe('armed');
  expect(winnerOf(after(...barred, { type: 'bar', player: 'p1', on: false }, press('p1', 200)))).toBe('p1');
});

test('someone outside the field cannot win', () => {
  expect(after(arm(0), press('p4', 10)).value).toBe('armed');
});

const effectsOf = (race, event) => moveChart(raceChart, race, event, { at: 0, cues: [] }).effects;
const forGame = { ...arm(0, ['p1', 'p3']), forGame: true };

test("a win is announced, and reported only if the race is the game's", () => {
  const types = (race) => effectsOf(race, press('p3', 10)).map(({ type, winner }) => `${type} ${winner}`);
  expect([types(after(arm(0))), types(after(forGame))]).toEqual([
    ['announce p3'],
    ['announce p3', 'report p3'],
  ]);
});

test('what the game says leads to no effect, and keeps the times of the race', () => {
  const won = after(forGame, press('p3', 10), press('p1', 30));
  const answer = { type: 'answer', player: 'p3' };
  for (const event of [answer, forGame, { type: 'clear' }]) expect(effectsOf(won, event)).toEqual([]);
  expect(players(transition(raceChart, won, answer)[0].context.order)).toEqual(['p3', 'p1']);
});

test('a buzz that the game has is voided by the game', () => {
  const answering = after(forGame, { type: 'answer', player: 'p1' });
  expect(effectsOf(answering, { type: 'void', at: 50 })).toEqual([{ type: 'takeBack' }]);
});
