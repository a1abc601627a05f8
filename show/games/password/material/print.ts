import type { Item } from '../../../wire/material.ts';
import { chunk } from '../../../wire/print.ts';
import type { Deck, PrintedCard, RunningOrderEntry } from '../../game-material.ts';
import { printed } from './messages.ts';

const CASHWORDS_AN_ENTRY = 10;

const initial = (word = '') => word.normalize('NFD').charAt(0);

export const puzzleEntries = (puzzles: readonly Item[]): RunningOrderEntry[] =>
  puzzles.map(({ answer, also, words, spares }, index) => ({
    label: printed.puzzle({ number: index + 1 }),
    title: answer,
    note: also?.length ? printed.accept({ answers: also.join(', ') }) : '',
    list: { words, from: 1 },
    footnote: spares?.length ? printed.spares({ words: spares.join(', ') }) : '',
  }));

export const cashwordEntries = (cashwords: readonly Item[]): RunningOrderEntry[] =>
  chunk(cashwords, CASHWORDS_AN_ENTRY).map((some, index) => ({
    label: printed.inOrderOfPlay(),
    title: printed.cashwords(),
    list: { words: some.map(({ answer }) => answer), from: index * CASHWORDS_AN_ENTRY + 1 },
  }));

export const alphabeticsEntries = (sets: readonly Item[]): RunningOrderEntry[] =>
  sets.map(({ words }, index) => ({
    label: printed.alphabetics({ number: index + 1 }),
    title: printed.letters({ first: initial(words[0]), last: initial(words.at(-1)) }),
    list: { words },
  }));

/** Both givers see the same password, so each gets a column of the sheet. */
const passwordCards = (lists: string[][], placed: typeof printed.puzzlePassword): PrintedCard[] =>
  lists.flatMap((words, index) =>
    words.flatMap((word, at) => {
      const card = { label: printed.passwordIs(), word, place: placed({ number: index + 1, place: at + 1 }) };
      return [card, card];
    }),
  );

/** No card holds a puzzle's answer or a second password, because its giver may have to guess the puzzle. */
export const CUE_CARDS: Deck = {
  name: printed.cueCards(),
  about: 'One password a card, in pairs: one for each giver. Hand them over one at a time.',
  kinds: ['puzzle', 'cashword', 'alphabetics'],
  runs: ({ puzzle, cashword, alphabetics }) => [
    {
      // Five rows make one puzzle a sheet.
      rowsPerSheet: 5,
      cards: [
        ...passwordCards(
          puzzle.map(({ words }) => words),
          printed.puzzlePassword,
        ),
        ...passwordCards(
          puzzle.map(({ spares = [] }) => spares),
          printed.puzzleSpare,
        ),
        ...cashword.map(({ answer }, index) => ({
          label: printed.cashwordIs(),
          word: answer,
          place: printed.cashword({ number: index + 1 }),
        })),
      ],
    },
    {
      rowsPerSheet: 3,
      cards: alphabetics.map(({ words }, index) => ({
        label: printed.passwordsAre(),
        list: { words },
        place: printed.alphabetics({ number: index + 1 }),
      })),
    },
  ],
};
