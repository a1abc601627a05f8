import american from 'dictionary-en';
import british from 'dictionary-en-gb';
import nspell from 'nspell';
import { describe, expect, test } from 'vitest';
import alphabetics from '../../media/packs/alphabetics.json' with { type: 'json' };
import cards from '../../media/packs/cards.json' with { type: 'json' };
import cashwords from '../../media/packs/cashwords.json' with { type: 'json' };
import puzzles from '../../media/packs/puzzles.json' with { type: 'json' };
import { STARTER_ITEMS, STARTER_PACKS } from '../../media/packs/starter.ts';
import { KINDS, MATERIAL } from '../../show/games/material.ts';
import { DIFFICULTIES } from '../../show/wire/material.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Names that one dictionary or both lack. */
const NAMES = new Set(['DUMPTY', 'GOGH', 'HUMPTY', 'KOMODO']);

const ofKind = (kind) => STARTER_ITEMS.filter((item) => item.kind === kind);
const wordsOf = (item) => [...item.words, ...(item.spares ?? [])];
const usedMoreThan = (limit, words) =>
  [...new Set(words)].filter((word) => words.filter((other) => other === word).length > limit);
const stem = (word) => word.replace(/(?<=.{3})(ING|ED|ER|ES|S|E|Y)$/, '');

/** The item's words that hold part of its answer, are held in it, or would be accepted for it. */
function giveaways(item) {
  const parts = item.answer.split(/[ -]/).filter((part) => part.length > 2 && part !== 'THE');
  return wordsOf(item)
    .filter(
      (word) =>
        item.also?.includes(word) ||
        parts.some((part) => word.includes(stem(part)) || part.includes(stem(word))),
    )
    .map((word) => `${item.answer}: ${word}`);
}

describe('the starter library', () => {
  test('has enough of every kind', () => {
    expect(KINDS.map((kind) => ofKind(kind).length)).toEqual([130, 48, 34, 112, 600]);
  });

  test('gives each file a version and says that a model wrote it', () => {
    for (const pack of [puzzles, cashwords, alphabetics, cards]) {
      expect(pack).toMatchObject({ version: 1, credit: 'Model-written for Watchword' });
    }
  });

  test('gives every item the shape of its kind, in single words and capitals', () => {
    for (const item of STARTER_ITEMS) {
      expect(item.words, item.answer).toHaveLength(MATERIAL[item.kind].wordCount);
      expect(item.spares ?? [], item.answer).toHaveLength(item.kind === 'puzzle' ? 2 : 0);
      expect(item.answer).toMatch(item.kind === 'alphabetics' ? /^$/ : /^[A-Z][A-Z -]{1,19}$/);
      for (const word of wordsOf(item)) expect(word).toMatch(/^[A-Z]{2,13}$/);
      for (const answer of item.also ?? []) expect(answer).toBe(answer.toUpperCase());
    }
    for (const { answer } of ofKind('cashword')) expect(answer).toMatch(/^[A-Z]+$/);
  });

  test('has every kind in every theme, so that a themed show can be played', () => {
    const themes = new Set(STARTER_ITEMS.map((item) => item.theme));
    expect(themes.size).toBe(12);
    for (const kind of KINDS) expect(new Set(ofKind(kind).map((item) => item.theme)), kind).toEqual(themes);
  });

  test('has every kind at every difficulty', () => {
    for (const kind of KINDS) {
      expect(new Set(ofKind(kind).map((item) => item.difficulty)), kind).toEqual(new Set(DIFFICULTIES));
    }
  });

  test('has two Alphabetics sets for each run from A–J to Q–Z', () => {
    const runs = Array.from({ length: 17 }, (_, start) => ALPHABET.slice(start, start + 10));
    const initials = ofKind('alphabetics').map((set) => set.words.map((word) => word[0]).join(''));
    expect(initials.sort()).toEqual(runs.flatMap((run) => [run, run]));
  });

  test('repeats no answer, and no word within an item', () => {
    const answers = STARTER_ITEMS.map((item) => item.answer.replace(/^THE /, '')).filter(Boolean);
    expect(usedMoreThan(1, answers)).toEqual([]);
    expect(STARTER_ITEMS.flatMap((item) => usedMoreThan(1, wordsOf(item).map(stem)))).toEqual([]);
  });

  test('uses a password in two puzzles at most, spares included', () => {
    expect(usedMoreThan(2, ofKind('puzzle').flatMap(wordsOf))).toEqual([]);
  });

  test('repeats no Alphabetics word, except under X', () => {
    const words = ofKind('alphabetics').flatMap(wordsOf);
    expect(usedMoreThan(1, words).filter((word) => !word.startsWith('X'))).toEqual([]);
  });

  test('has no word that gives its answer away', () => {
    expect(giveaways({ answer: 'ICE SKATING', words: ['SKATES', 'ICEBERG', 'RINK'] })).toHaveLength(2);
    expect(STARTER_ITEMS.flatMap(giveaways)).toEqual([]);
  });

  test('uses only words that Britain and America spell alike', () => {
    const spellers = [american, british].map(({ aff, dic }) => nspell(Buffer.from(aff), Buffer.from(dic)));
    const shared = (word) => spellers.every((speller) => speller.correct(word));
    expect(['COLOUR', 'COLOR', 'PAINT'].filter(shared)).toEqual(['PAINT']);
    const words = new Set(STARTER_ITEMS.flatMap((item) => [...item.answer.split(/[ -]/), ...wordsOf(item)]));
    expect([...words].filter((word) => word && !NAMES.has(word) && !shared(word))).toEqual([]);
  });
});

test.each([
  ['starter-children', 'en', 120],
  ['starter-es', 'es', 200],
  ['starter-fr', 'fr', 200],
  ['starter-de', 'de', 200],
])('%s has different single words, each with a theme and a difficulty', (id, language, count) => {
  const pack = STARTER_PACKS.find((each) => each.id === id);
  expect([pack.language, new Set(pack.items.map(({ answer }) => answer)).size, pack.items.length]).toEqual([
    language,
    count,
    count,
  ]);
  for (const item of pack.items)
    expect(item).toMatchObject({
      kind: 'word',
      answer: expect.stringMatching(/^\p{Lu}{2,16}$/u),
      theme: expect.any(String),
      difficulty: expect.any(String),
    });
});
