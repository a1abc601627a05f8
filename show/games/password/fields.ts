import type { Field } from '../../wire/setup.ts';
import { ILLEGAL_KINDS, ILLEGAL_NAMES } from '../../wire/terms.ts';

type Ungrouped = Field extends infer F ? (F extends Field ? Omit<F, 'group'> : never) : never;

const GROUPS: Record<string, Ungrouped[]> = {
  'The game': [
    { key: 'unit', label: 'Money unit', type: 'text' },
    { key: 'ladder', label: 'Money ladder, round by round', type: 'numbers' },
    { key: 'goal', label: 'Goal', type: 'number' },
    { key: 'swapAfter', label: 'Swap partners after round', type: 'number', empty: 'no swap' },
    { key: 'champions', label: 'The winner returns as champion', type: 'switch' },
    { key: 'championGames', label: "A champion's games", type: 'number', empty: 'no limit' },
    { key: 'howToPlay', label: 'Show how-to-play cards', type: 'switch' },
  ],
  Puzzles: [
    {
      key: 'firstPassword',
      label: 'The first password goes to',
      type: 'choice',
      options: {
        challenger: 'The challenger, or a draw',
        draw: 'A random draw',
        'toss-up': 'A buzzer toss-up',
      },
    },
    {
      key: 'opening',
      label: 'Opening a password',
      type: 'choice',
      options: {
        winner: "Last one's winner",
        'winner-chooses': 'Winner: pass or play',
        'loser-chooses': 'Loser: pass or play',
      },
    },
    { key: 'turns', label: 'Turns per team on a password', type: 'number' },
    { key: 'lastTries', label: 'Tries after the fifth password', type: 'number' },
    {
      key: 'deadPuzzle',
      label: 'After an unsolved puzzle',
      type: 'choice',
      options: { 'same-round': 'Replay the round', 'next-round': 'Go on to the next round' },
    },
    { key: 'stealRace', label: 'Steal race for the last two tries', type: 'switch' },
  ],
  'Illegal clues': [
    ...ILLEGAL_KINDS.map(
      (kind): Ungrouped => ({
        key: `penalty-${kind}`,
        label: ILLEGAL_NAMES[kind],
        type: 'choice',
        options: { turn: 'Loses the turn', password: 'Loses the password' },
      }),
    ),
    { key: 'oppositesLegal', label: 'Opposites are legal clues', type: 'switch' },
  ],
  Cashword: [
    { key: 'cashwordAfter', label: 'Played after round', type: 'number', empty: 'no Cashword' },
    { key: 'cashwordClues', label: 'Cashword clues', type: 'number' },
    { key: 'cashwordStart', label: 'Pot starts at', type: 'number' },
    { key: 'cashwordGrowth', label: 'Pot grows by', type: 'number' },
  ],
  Alphabetics: [
    { key: 'alphabetics', label: 'Play Alphabetics', type: 'switch' },
    { key: 'alphabeticsClues', label: 'Clues in all', type: 'number', empty: 'no limit' },
    {
      key: 'clock',
      label: 'The clock covers',
      type: 'choice',
      options: { word: 'Each word', round: 'The whole round' },
    },
    { key: 'seconds', label: 'Seconds', type: 'number' },
    { key: 'perWord', label: 'Money per word', type: 'number' },
    { key: 'jackpotStart', label: 'Jackpot starts at', type: 'number' },
    { key: 'jackpotGrowth', label: 'Jackpot grows by', type: 'number' },
    { key: 'jackpotCap', label: 'Jackpot stops at', type: 'number', empty: 'no cap' },
    {
      key: 'alphabeticsPenalty',
      label: 'An illegal clue',
      type: 'choice',
      options: {
        forfeit: 'Loses word and jackpot',
        amount: 'Cuts the prize by an amount',
        percent: 'Cuts the prize by a percentage',
      },
    },
    { key: 'prizeFall', label: 'Amount or percentage cut', type: 'number' },
  ],
};

export const PASSWORD_FIELDS = Object.entries(GROUPS).flatMap(([group, fields]) =>
  fields.map((field): Field => ({ ...field, group })),
);
