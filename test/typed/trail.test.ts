import { describe, expect, test } from 'vitest';
import { judgeTypedClue } from '../../show/evening/typed/judging.ts';
import { warningsOf } from '../../show/evening/typed/warnings.ts';
import { judge, studio } from '../support/studio.ts';
import { clue, guess, playing, realWords, trailOf } from './support.ts';

const PUBLIC = ['stage', 'stream', 'p1', 'p3', 'waiting'];
const bytesOf = (game) => JSON.stringify(PUBLIC.map((screen) => game.view(screen)));

test('with a host a typed guess rules on nothing, and the host has the advice until they rule', () => {
  const game = playing();
  const { revision: _, ...before } = game.state;
  expect(game.send(guess('horse'))).toMatchObject(before);
  for (const screen of ['host', 'presenter'])
    expect(game.view(screen).judged).toMatchObject([
      { name: 'Ana', text: 'horse', advice: { verdict: 'match' } },
    ]);
  expect(bytesOf(game)).not.toContain('match');
  game.send('right');
  expect(game.view('host').judged).toEqual([]);
  expect(game.view('host').log.at(-2).text).toBe('Ana typed “horse” for HORSE');
});

test('the trail follows the word, undo, redo and a restart', () => {
  const game = playing();
  game.send(clue('pony'), guess('donkey'), 'wrong', clue('mare'), guess('horse'));
  const whole = ['pony', 'donkey wrong', 'mare', 'horse'];
  expect(trailOf(game)).toEqual(whole);
  expect(trailOf(game.reopen())).toEqual(whole);
  expect(game.view('p4').typed).toEqual(game.view('stream').typed);
  game.send('undo', 'undo', 'undo');
  expect(trailOf(game)).toEqual(['pony', 'donkey']);
  game.send('redo', 'redo', 'redo', 'right');
  expect(trailOf(game)).toEqual(['mare', 'horse right']);
  game.send(guess('rodeo'), 'wrong');
  expect(trailOf(game)).toEqual(['rodeo wrong']);
  game.send(clue('seat'));
  expect(trailOf(game)).toEqual(['seat']);
  game.send({ type: 'spare', of: 'word' });
  expect(trailOf(game)).toEqual([]);
});

test('a guess that the clock cuts short stays for the host to allow', () => {
  const game = playing();
  game.toAlphabetics();
  game.send(clue('fruit'), guess('apple'));
  game.wait(30_500);
  expect(game.view('host').judged).toMatchObject([{ text: 'apple' }]);
  game.send('in-time');
  expect(trailOf(game)).toEqual(['apple right']);
});

test('a guess is refused unless one is awaited, and a picked clue cannot be typed', () => {
  const game = playing('pass-ackwords');
  expect(() => game.send(guess('cop'))).toThrow(/has to pick/);
  game.send({ type: 'pick', clue: 1 });
  expect(() => game.send(clue('cop'))).toThrow(/picked from the card/);
  expect(() => studio().send(guess('cop'))).toThrow(/no game is on/);
});

describe('a clue that gives the word away', () => {
  test.each([
    ...['horse', 'HORSES', 'a big horse', 'h o r s e', 'H.O.R.S.E!', 'h-orse', 'seahorse', 'xxhorsexx'],
    ...['hórsé', 'h0rs3', 'hooorse', 'ｈｏｒｓｅ', 'hor\u200bse', 'horsing', 'h o r s i n g'],
  ])('%s reaches no guesser, even after a restart', (text) => {
    const game = playing();
    game.send(clue(text));
    for (const each of [game, game.reopen()]) {
      expect(trailOf(each)).toEqual(['(withheld)']);
      expect(bytesOf(each)).not.toMatch(/hors/i);
    }
    expect(game.view('host').judged[0].advice.flags[0]).toMatch(/giveaway|form/);
  });

  test.each([
    ['an irregular form', { word: 'MOUSE' }, 'm i c e'],
    ['another accepted answer', { word: 'SOFA', also: ['COUCH'] }, 'couches'],
    ['a form in the word’s language', { word: 'LUZ', language: 'es' }, 'luces'],
    ['a letter written out', { word: 'BÄR', language: 'de' }, 'Eisbaer'],
  ])('may be %s', (_, words, text) => {
    const game = playing('password-1961', words);
    game.send(clue(text));
    expect(trailOf(game)).toEqual(['(withheld)']);
  });

  test('may be any open word of the ten, which loses nothing', () => {
    const game = playing('super-password', { noHost: true });
    game.toAlphabetics();
    game.send(clue('bananas'));
    expect([trailOf(game), game.state.word]).toEqual([['(withheld)'], 'APPLE']);
    game.send('right', clue('apple'));
    expect(trailOf(game)).toEqual(['apple']);
  });

  test('is not one that happens to be a word that the giver has not seen', () => {
    const game = playing();
    game.send(clue('cowboy'), 'wrong', clue('saddle'));
    expect(trailOf(game)).toEqual(['cowboy', 'saddle']);
  });
});

test.each([
  ['super-password', 'HOT', 'cold', []],
  ['password-plus-1981', 'HOT', 'cold', ['opposite']],
  ['super-password', 'HOT', 'very warm', ['multiword']],
  ['super-password', 'HOT', 'hotter', ['form', 'notShown']],
  ['super-password', 'ART', 'party', ['holdsWord', 'notShown']],
])('in %s a giver of %s who types "%s" is warned of %j', (format, word, text, doubts) => {
  const game = playing(format, { word });
  if (game.state.awaiting === 'option') game.send('play');
  const warnings = warningsOf(judgeTypedClue(game.show.state, text, judge), false);
  expect(warnings.map(({ id }) => id)).toEqual(doubts.map((id) => `doubt.${id}`));
});

describe('with no host', () => {
  const hostless = (format) => playing(format, { noHost: true });

  test('a form is close and then wrong, and one undo takes back a guess with its ruling', () => {
    const game = hostless();
    game.send(guess('horses'), guess('horses'), guess('Horse!'));
    expect(game.state).toMatchObject({ awaiting: 'solve', turn: { guesser: 'p3' } });
    game.send('undo');
    expect(trailOf(game)).toEqual(['horses close', 'horses wrong']);
    expect(game.state.awaiting).toBe('guess');
  });

  test.each([
    ['cowhand', 'next'],
    ['cowboys', 'solve'],
    ['horse', 'guess'],
  ])('the try "%s" at the puzzle leads to %s', (text, awaiting) => {
    expect(hostless().send('right', guess(text)).awaiting).toBe(awaiting);
  });

  test('a card takes any form, and a toss-up is ruled on its card', () => {
    expect(hostless('pass-ackwords').send({ type: 'pick', clue: 1 }, guess('policeman')).score.b).toBe(1);
    const game = studio({ queues: realWords(), noHost: true });
    game.send('start', 'toss-up', 'next', { type: 'buzzed', seat: 'p3' }, guess('police'));
    expect(game.scene.winner).toBe('b');
  });

  test.each([
    ['HORSE', 'h o r s e', { awaiting: 'solve', turn: { guesser: 'p3' } }],
    ['HORSE', 'horses', { awaiting: 'guess', turn: { guesser: 'p3' } }],
    ['ART', 'party', { awaiting: 'guess', turn: { guesser: 'p1' } }],
    ['HORSE', 'big pony', { awaiting: 'guess', turn: { guesser: 'p1' } }],
  ])('for %s the clue "%s" leads to %j', (word, text, state) => {
    expect(playing('super-password', { word, noHost: true }).send(clue(text))).toMatchObject(state);
  });
});
