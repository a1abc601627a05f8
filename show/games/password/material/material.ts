import { initialOf } from '../../../wire/letters.ts';
import type { GameMaterial, MaterialKind } from '../../game-material.ts';
import { looksLikeRun, outOfRun, runsFrom } from './letter-run.ts';
import { printed } from './messages.ts';
import { passwordNeeds, usualPasswordGame } from './needs.ts';
import { alphabeticsEntries, CUE_CARDS, cashwordEntries, puzzleEntries } from './print.ts';

declare module '../../../wire/material.ts' {
  interface Kinds {
    password: 'puzzle' | 'cashword' | 'alphabetics';
  }
}

export const PUZZLE: MaterialKind = {
  kind: 'puzzle',
  names: ['puzzle', 'puzzles'],
  wordCount: 5,
  wordName: 'password',
  hasAnswer: true,
  spares: { whenNone: 'It has no spares, so a spoiled password would cost the whole puzzle.' },
  sheet: {
    pattern: '(?:super)?(?:password)?puzzles?',
    headings: { answer: 'puzzleanswers?', solution: 'puzzlesolutions?', item: 'puzzles?' },
  },
  example: {
    answer: 'Hot-air balloon',
    words: ['Dawn', 'Drift', 'Burner', 'Basket', 'Float'],
    also: ['Balloon'],
    spares: ['Sandbag', 'Sky'],
    theme: 'Travel',
    difficulty: 'easy',
  },
  preview: ({ answer, words }) => ({
    kind: 'puzzle',
    phase: 'solved',
    round: 1,
    stake: 200,
    slots: words.map((word, index) => ({ word, state: 'guessed', team: index % 2 ? 'b' : 'a' })),
    clues: 4,
    cluesLeft: 0,
    answer,
    winner: 'a',
  }),
  json: { key: 'puzzles', of: ({ answer, words }) => ({ answer, words }) },
  usualPrintCount: 10,
  paperLabel: printed.puzzle,
  runningOrder: puzzleEntries,
};

const CASHWORD: MaterialKind = {
  kind: 'cashword',
  names: ['Cashword', 'Cashwords'],
  wordCount: 0,
  wordName: 'password',
  hasAnswer: true,
  sheet: { pattern: 'cashwords?', headings: { item: 'cashwords?' } },
  example: { answer: 'Souvenir', words: [], theme: 'Travel', difficulty: 'hard' },
  preview: ({ answer }) => ({
    kind: 'cashword',
    phase: 'won',
    team: 'a',
    pot: 2000,
    nextPot: null,
    clues: 3,
    cluesLeft: 0,
    word: answer,
  }),
  json: { key: 'cashwords', of: ({ answer }) => answer },
  usualPrintCount: 3,
  paperLabel: printed.cashword,
  runningOrder: cashwordEntries,
};

const ALPHABETICS: MaterialKind = {
  kind: 'alphabetics',
  names: ['Alphabetics set', 'Alphabetics sets'],
  wordCount: 10,
  wordName: 'password',
  hasAnswer: false,
  spares: {
    whenNone: 'With no spares of its own, a set in English is given two for each letter.',
    byLetter: true,
  },
  titleOf: (words) => `${[...(words[0] ?? '')][0]} to ${[...(words.at(-1) ?? '')][0]}`,
  sheet: { pattern: 'alphabetics?(?:sets?)?', rows: 'Alphabetics' },
  recognises: looksLikeRun,
  builtFrom: runsFrom,
  doubts: (words, language) =>
    outOfRun(words, language).map(({ index, letter }) => ({
      index,
      doubt: `breaks the run of letters: it should start with ${letter}`,
    })),
  example: {
    answer: '',
    words: ['Airport', 'Beach', 'Cabin', 'Desert', 'Explore', 'Ferry', 'Guide', 'Hotel', 'Island', 'Journey'],
    theme: 'Travel',
    difficulty: 'easy',
  },
  preview: ({ words }) => ({
    kind: 'alphabetics',
    phase: 'jackpot',
    team: 'a',
    tiles: words.map((word) => ({ letter: initialOf(word), word, state: 'right' })),
    clues: 25,
    cluesLeft: 0,
    clockMs: 30_000,
    jackpot: 10_000,
    jackpotAlive: true,
    perWord: 200,
    earned: 10_000,
  }),
  json: { key: 'alphabetics', of: ({ words }) => words },
  usualPrintCount: 3,
  paperLabel: printed.alphabetics,
  runningOrder: alphabeticsEntries,
};

export const passwordMaterial: GameMaterial = {
  kinds: [PUZZLE, CASHWORD, ALPHABETICS],
  formats: ['super-password', 'super-password-1984', 'password-plus-1979', 'password-plus-1981'],
  needs: passwordNeeds,
  // Cards are needed only for the toss-up.
  runningOrderCounts: { puzzle: 10, cashword: 3, alphabetics: 3, card: 2 },
  usualGame: usualPasswordGame,
  decks: [CUE_CARDS],
};
