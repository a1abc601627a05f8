import { numberedFromOne } from '../../../wire/print.ts';
import type { Deck, GameMaterial, MaterialKind } from '../../game-material.ts';
import { printed } from './messages.ts';

declare module '../../../wire/material.ts' {
  interface Kinds {
    passAckwords: 'card';
  }
}

const CARD: MaterialKind = {
  kind: 'card',
  names: ['card', 'cards'],
  wordCount: 9,
  wordName: 'clue',
  hasAnswer: true,
  sheet: {
    pattern: '(?:passackwords?)?cards?|passackwords?',
    headings: { answer: 'cardanswers?', item: 'cards?' },
  },
  example: {
    answer: 'Ticket',
    words: ['Golden', 'Meal', 'Speeding', 'Season', 'Stub', 'Raffle', 'Return', 'Dream', 'Booth'],
    theme: 'Travel',
    difficulty: 'medium',
  },
  preview: ({ answer, words }) => ({
    kind: 'card',
    phase: 'over',
    number: 1,
    given: [],
    spelling: null,
    reviewing: false,
    card: { answer, clues: words },
    winner: null,
  }),
  json: { key: 'cards', of: ({ answer, words }) => ({ answer, clues: words }) },
  usualPrintCount: 18,
  paperLabel: printed.card,
  runningOrder: (cards) =>
    cards.map(({ answer, also, words, number }) => ({
      label: printed.card({ number }),
      title: answer,
      note: also?.length ? printed.accept({ answers: also.join(', ') }) : '',
      list: numberedFromOne(words),
    })),
};

const DECK: Deck = {
  name: printed.deck(),
  about: 'The answer and nine numbered clues, in pairs: one for each giver.',
  kinds: ['card'],
  runs: (material) => [
    {
      rowsPerSheet: 3,
      cards: material.card.flatMap(({ answer, words, number }) => {
        const place = printed.place({ number });
        const card = { label: printed.answerIs(), word: answer, list: numberedFromOne(words), place };
        return [card, card];
      }),
    },
  ],
};

export const passAckwordsMaterial: GameMaterial = {
  kinds: [CARD],
  formats: ['pass-ackwords'],
  // The closest game takes one card less than twice the goal. Three more are for cards that nobody wins.
  needs: ({ goal, firstCard }) => ({ card: 2 * Number(goal) + 2 + (firstCard === 'toss-up' ? 1 : 0) }),
  runningOrderCounts: { card: CARD.usualPrintCount },
  usualGame({ goal }) {
    const card = Math.round(1.6 * Number(goal));
    return { uses: { card }, minutes: 2 + 2 * card };
  },
  decks: [DECK],
};
