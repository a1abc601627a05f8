import { defineMessages } from '../../../wire/catalogue.ts';

export const messages = defineMessages('password-scenes', {
  passwordIs: 'The password is',
  cluesLeft: '{count, plural, one {# clue left} other {# clues left}}',
  swapPartners: 'Swap partners',

  moneyLadder: 'The money ladder',
  pointsLadder: 'The points ladder',
  round: 'Round {round, number}',
  roundForStake: 'Round {round, number} · {stake}',
  toWin: 'To win',

  password: 'Password {number, number}',
  turnsLeft: '{count, number} left',
  solveThePuzzle: 'Solve the puzzle',
  unsolved: '? ? ?',

  cashword: 'Cashword',
  cashwordWon: 'Cashword won',
  cashwordLost: 'Not this time',
  inThePot: 'In the pot next time',
  stillToWin: 'To play for next time',
  inTheBank: 'In the bank',
  passwordWas: 'The password was',
  potNextTime: '{pot} next time',

  alphabetics: 'Alphabetics',
  alphabeticsForStake: 'Alphabetics · {stake}',
  alphabeticsWithClues: 'Alphabetics · {stake} · {count, plural, one {# clue left} other {# clues left}}',
  /** It names a dial, which shows `count` itself. */
  dialCluesLeft: '{count, plural, other {Clues left}}',
  rightSoFar: '{count, number} of {total, number} right',
  perWord: '{amount} a word',
  jackpot: 'Jackpot',
  noJackpot: 'No jackpot',

  champion: 'Champion',
  championWithWins: 'Champion · {wins, plural, one {# win} other {# wins}}',
  retires: '{wins, plural, one {# win} other {# wins}} · retires undefeated',
  returns: '{wins, plural, one {# win} other {# wins}} · back for the next game',
  wins: '{wins, plural, one {# win} other {# wins}}',
  nextCashword: 'Next Cashword',
  nextJackpot: 'Next Jackpot',
});
