import type { Item } from '../../../show/wire/material.ts';
import type { Scene } from '../../../show/wire/stage-view.ts';

const shown = (text: string) => text.trim().toUpperCase() || '…';

/** The board at the end of an item's round, when all its words are up. The amounts are only examples. */
export function sceneOf(item: Item): Scene {
  const [answer, words] = [shown(item.answer), item.words.map(shown)];
  switch (item.kind) {
    case 'puzzle': {
      const slots = words.map(
        (word, index) => ({ word, state: 'guessed', team: index % 2 ? 'b' : 'a' }) as const,
      );
      return {
        kind: 'puzzle',
        phase: 'solved',
        round: 1,
        stake: 200,
        slots,
        clues: 4,
        cluesLeft: 0,
        answer,
        winner: 'a',
      };
    }
    case 'cashword':
      return {
        kind: 'cashword',
        phase: 'won',
        team: 'a',
        pot: 2000,
        nextPot: null,
        clues: 3,
        cluesLeft: 0,
        word: answer,
      };
    case 'alphabetics': {
      const tiles = words.map(
        (word) => ({ letter: [...word.normalize('NFD')][0] ?? '', word, state: 'right' }) as const,
      );
      const prizes = { jackpot: 10_000, jackpotAlive: true, perWord: 200, earned: 10_000 };
      return {
        kind: 'alphabetics',
        phase: 'jackpot',
        team: 'a',
        tiles,
        clues: 25,
        cluesLeft: 0,
        clockMs: 30_000,
        ...prizes,
      };
    }
    case 'card': {
      const card = { answer, clues: words };
      return {
        kind: 'card',
        phase: 'over',
        number: 1,
        given: [],
        spelling: null,
        reviewing: false,
        card,
        winner: null,
      };
    }
  }
}
