import { expect, test } from 'vitest';
import { openServer } from '../support/server.ts';

test('advises on clues and guesses by the rule set asked for', async () => {
  const { get } = await openServer();
  const judge = (query) => get(`/api/judge?${query}`);
  expect(await judge('word=MOUSE&clue=mice')).toEqual({
    flags: ['form'],
    reasons: ['MICE is a form of MOUSE'],
  });
  expect((await judge('word=HOT&clue=cold')).flags).toEqual([]);
  expect((await judge('word=HOT&clue=cold&format=password-plus-1979')).flags).toEqual([]);
  expect((await judge('word=HOT&clue=cold&format=password-plus-1981')).flags).toEqual(['opposite']);
  expect((await judge('word=SCIENCE&guess=scientist')).verdict).toBe('close');
  expect((await judge('word=SCIENCE&guess=scientist&format=pass-ackwords')).verdict).toBe('match');
  expect((await judge('word=SANTA+CLAUS&also=FATHER+CHRISTMAS&guess=father+christmas')).verdict).toBe(
    'match',
  );
});

test('refuses a malformed question and says why', async () => {
  const { request } = await openServer();
  for (const [query, error] of [
    ['clue=cat', /word is missing/],
    ['word=DOG', /a clue or a guess/],
    ['word=DOG&clue=cat&guess=cat', /a clue or a guess/],
    ['word=DOG&guess=+', /guess is missing/],
    ['word=DOG&clue=cat&format=charades', /no format "charades"/],
    [`word=DOG&clue=${'a'.repeat(201)}`, /over 200 characters/],
    [`word=DOG&guess=cat${'&also=HOUND'.repeat(21)}`, /20 alternatives at most/],
  ]) {
    const response = await request(`/api/judge?${query}`);
    expect(response.status, query).toBe(400);
    expect((await response.json()).error).toMatch(error);
  }
});
