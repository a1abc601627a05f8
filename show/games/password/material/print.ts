import { initialOf } from '../../../wire/letters.ts';
import { chunk, type NumberedItem, numberedFromOne } from '../../../wire/print.ts';
import type { Deck, PrintedCard, PrintedWords, RunningOrderEntry } from '../../game-material.ts';
import { printed } from './messages.ts';

const CASHWORDS_AN_ENTRY = 10;

const initial = (word = '') => initialOf(word);

export const puzzleEntries = (puzzles: readonly NumberedItem[]): RunningOrderEntry[] =>
  puzzles.map(({ answer, also, words, spares, number }) => ({
    label: printed.puzzle({ number }),
    title: answer,
    note: also?.length ? printed.accept({ answers: also.join(', ') }) : '',
    list: numberedFromOne(words),
    footnote: spares?.length ? printed.spares({ words: spares.join(', ') }) : '',
  }));

export const cashwordEntries = (cashwords: readonly NumberedItem[]): RunningOrderEntry[] =>
  chunk(cashwords, CASHWORDS_AN_ENTRY).map((some) => ({
    label: printed.inOrderOfPlay(),
    title: printed.cashwords(),
    list: { words: some.map(({ answer }) => answer), numbers: some.map(({ number }) => number) },
  }));

const withLetterSpares = ({ words, spares = [] }: NumberedItem): PrintedWords => ({
  words,
  notes: words.map((word) => spares.filter((spare) => initialOf(spare) === initialOf(word)).join(', ')),
});

export const alphabeticsEntries = (sets: readonly NumberedItem[]): RunningOrderEntry[] =>
  sets.map((set) => ({
    label: printed.alphabetics({ number: set.number }),
    title: printed.letters({ first: initial(set.words[0]), last: initial(set.words.at(-1)) }),
    note: printed.sparesInSmallType(),
    list: withLetterSpares(set),
  }));

/** Both givers see the same password, so each gets a column of the sheet. */
const passwordCards = (
  puzzles: readonly NumberedItem[],
  list: 'words' | 'spares',
  placed: typeof printed.puzzlePassword,
): PrintedCard[] =>
  puzzles.flatMap(({ number, [list]: words = [] }) =>
    words.flatMap((word, at) => {
      const card = { label: printed.passwordIs(), word, place: placed({ number, place: at + 1 }) };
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
        ...passwordCards(puzzle, 'words', printed.puzzlePassword),
        ...passwordCards(puzzle, 'spares', printed.puzzleSpare),
        ...cashword.map(({ answer, number }) => ({
          label: printed.cashwordIs(),
          word: answer,
          place: printed.cashword({ number }),
        })),
      ],
    },
    {
      rowsPerSheet: 3,
      cards: alphabetics.map((set) => ({
        label: printed.passwordsAre(),
        list: withLetterSpares(set),
        place: printed.alphabeticsWithSpares({ number: set.number }),
      })),
    },
  ],
};
