import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadLexicon } from '../../media/lexicon/load.ts';
import { judgeClue } from '../../show/rounds/judge/clue.ts';
import { judgeGuess } from '../../show/rounds/judge/guess.ts';

const lexicon = await loadLexicon();
const clue = (word, said, oppositesBanned = false) => judgeClue(word, said, { oppositesBanned }, lexicon);
const guess = (word, said, friendly = true) => judgeGuess([word].flat(), said, { friendly }, lexicon);

describe('a clue', () => {
  test.each([
    ['PASTA', '  Pasta! ', 'giveaway', 'It is the password itself'],
    ['DOG', 'D-O-G', 'giveaway', 'It is the password itself'],
    ['BLOOD', 'bleeding', 'form', 'BLEEDING is a form of BLOOD'],
    ['HEAL', 'health', 'form', 'HEALTH is a form of HEAL'],
    ['HALF', 'halve', 'form', 'HALVE is a form of HALF'],
    ['DUKE', 'duchess', 'form', 'DUCHESS is a form of DUKE'],
    ['FOUR', 'forty', 'form', 'FORTY is a form of FOUR'],
    ['SUCCEED', 'success', 'form', 'SUCCESS is a form of SUCCEED'],
    ['FLANDERS', 'Flemish', 'form', 'FLEMISH is a form of FLANDERS'],
    ['SWEDEN', 'Swede', 'form', 'SWEDE is a form of SWEDEN'],
    ['ITALY', 'Italians', 'form', 'ITALIANS is a form of ITALY'],
    ['DEEP', 'deepen', 'form', 'DEEPEN is a form of DEEP'],
    ['FOOL', 'foolish', 'form', 'FOOLISH is a form of FOOL'],
    ['BREAK', 'unbroken', 'form', 'UNBROKEN is built on BREAK'],
    ['HATE', 'hatred', 'form', 'HATRED is built on HATE'],
    ['ANT', 'anteater', 'form', 'ANTEATER is built on ANT'],
    ['HELLO', 'heeellllooo', 'giveaway', 'It is the password itself'],
    ['SAINT', 'St.', 'giveaway', 'It is the password itself'],
    ['WAR', 'fighted', 'made-up', 'FIGHTED is not in the dictionary; allow it if it is a name'],
    ['FLOWER', 'forgetmenot', 'hyphenated', 'FORGETMENOT is written with a hyphen'],
    ['TEA', 'teaspoon', 'form', 'TEASPOON is built on TEA'],
    ['LIPSTICK', 'lip', 'form', 'LIP is part of LIPSTICK'],
    ['DANCER', "dancin'", 'form', 'DANCING and DANCER both come from DANCE'],
    ['PASTA', 'long  thin noodles', 'multiword', 'It is 3 words'],
    ['PASTA', 'tomatosauce', 'multiword', 'It runs TOMATO + SAUCE together'],
    ['PASTA', 'stir‑fry', 'hyphenated', 'It has a hyphen'],
    ['PASTA', 'noodlify', 'made-up', 'NOODLIFY is not in the dictionary; allow it if it is a name'],
  ])('for %s, "%s" is flagged %s', (word, said, flag, reason) => {
    expect(clue(word, said)).toEqual({ flags: [flag], reasons: [reason] });
  });

  test.each([
    ['CAT', 'category'],
    ['PEN', 'independent'],
    ['RISE', 'rosebud'],
    ['SNOWMAN', 'snowball'],
    ['FIG', 'figure'],
    ['LIST', 'listen'],
    ['POLE', 'Poland'],
    ['FUR', 'furrowed'],
    ['CHESS', 'cheat'],
    ['MINT', 'mount'],
    ['YELL', 'yowl'],
    ['TEND', 'tenderness'],
    ['HUSBAND', "wife's"],
    ['RAIN', ' umbrella - '],
    ['PHONE', 'AT&T'],
    ['AMERICA', 'U.S.A.'],
    ['PIE', '3.14'],
    ['COFFEE', 'cafe\u0301'],
    ['BUILD', 'constructor'],
    ['CAT', '猫'],
    ['ACTOR', 'McCutcheon'],
    ['SKATER', 'KERRIGAN'],
  ])('for %s, "%s" raises no doubt', (word, said) => {
    expect(clue(word, said)).toEqual({ flags: [], reasons: [] });
  });

  test('is an illegal opposite only where the rules ban them', () => {
    expect(clue('HOTTER', 'colder', true).flags).toEqual(['opposite']);
    expect(clue('HOTTER', 'colder', false).flags).toEqual([]);
  });

  test('with several faults lists the heaviest first', () => {
    expect(clue('DOG', 'a dog-eared page').flags).toEqual(['giveaway', 'multiword', 'hyphenated']);
    expect(clue('HAPPY', 'unhappy', true).flags).toEqual(['form', 'opposite']);
  });
});

describe('a guess', () => {
  test.each([
    ['BUSH', 'George Bush', 'match'],
    ['BUSH', 'shrub', 'miss'],
    ['BUSH', 'ambush', 'miss'],
    ['POLICE', 'policeman', 'match'],
    ['POLICEMAN', 'cop', 'miss'],
    ['HAMBURGER', 'burger', 'match'],
    ['SCIENCE', 'scientist', 'match'],
    ['NEW YORK', 'new', 'miss'],
  ])('in friendly matching, %s and "%s" are a %s in either direction', (word, said, verdict) => {
    expect(guess(word, said).verdict).toBe(verdict);
    expect(guess(said, word).verdict).toBe(verdict);
  });

  test('that is only a form is close in strict matching', () => {
    expect(guess('GOOSE', 'geese', false)).toEqual({
      verdict: 'close',
      reasons: ['GEESE is a form of GOOSE'],
    });
  });

  test('that is an accepted alternative beats being close to the answer', () => {
    expect(guess(['SANTA CLAUS', 'SANTA'], 'santa', false).verdict).toBe('match');
  });

  test('with no letters in it matches nothing', () => {
    expect(guess('!!!', '?').verdict).toBe('miss');
    expect(guess('NEW YORK', '?').verdict).toBe('miss');
    expect(clue('!!!', '?').flags).toEqual([]);
  });
});

test('any text gets advice, with a reason for each flag', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 60 }),
    fc.stringMatching(/^[a-e' .|:-]{0,60}$/),
  );
  const property = fc.property(text, text, (word, said) => {
    const { flags, reasons } = clue(word, said, true);
    expect(reasons).toHaveLength(new Set(flags).size);
    expect(guess(word, said).reasons).toHaveLength(1);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});
