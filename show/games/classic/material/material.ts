import { chunk } from '../../../wire/print.ts';
import type { RuleValues } from '../../../wire/setup.ts';
import type { Deck, GameMaterial, MaterialKind } from '../../game-material.ts';
import { printed } from './messages.ts';

declare module '../../../wire/material.ts' {
  interface Kinds {
    classic: 'word';
  }
}

const WORDS_AN_ENTRY = 10;

const WORD: MaterialKind = {
  kind: 'word',
  names: ['word', 'words'],
  wordCount: 0,
  wordName: 'password',
  hasAnswer: true,
  sheet: { pattern: '(?:single|classic(?:password)?)?words?|classic(?:password)?', title: 'classicpassword' },
  example: { answer: 'Suitcase', words: [], theme: 'Travel', difficulty: 'easy' },
  preview: ({ answer }) => ({
    kind: 'word',
    number: 1,
    turns: Array.from({ length: 10 }, (_, turn) => ({ value: 10 - turn, team: turn % 2 ? 'b' : 'a' })),
    turn: 2,
    word: answer,
    winner: 'a',
  }),
  json: { key: 'words', of: ({ answer }) => answer },
  usualPrintCount: 25,
  paperLabel: printed.word,
  runningOrder: (words) =>
    chunk(words, WORDS_AN_ENTRY).map((some) => ({
      label: printed.inOrderOfPlay(),
      title: printed.words(),
      list: { words: some.map(({ answer }) => answer), numbers: some.map(({ number }) => number) },
    })),
};

const DECK: Deck = {
  name: printed.deck(),
  about: 'One word a card, in pairs: one for each giver. The Lightning Round goes on through the same pile.',
  kinds: ['word'],
  runs: (material) => [
    {
      rowsPerSheet: 5,
      cards: material.word.flatMap(({ answer, number }) => {
        const card = { label: printed.passwordIs(), word: answer, place: printed.place({ number }) };
        return [card, card];
      }),
    },
  ],
};

/** The words of a close game, in which each is won for this share of its first value. */
function wordsFor({ goal, wordValue, lightning, lightningWords }: RuleValues, share: number): number {
  const toWin = Math.ceil(Number(goal) / (Number(wordValue) * share));
  return 2 * toWin - 1 + (lightning ? Number(lightningWords) : 0);
}

export const classicMaterial: GameMaterial = {
  kinds: [WORD],
  formats: ['password-1961'],
  needs: (rules) => ({ word: wordsFor(rules, 0.5) + 1 }),
  usualGame(rules) {
    const word = wordsFor(rules, 0.8);
    return { uses: { word }, minutes: Math.round(2 + 0.7 * word) };
  },
  runningOrderCounts: { word: 30 },
  decks: [DECK],
};
