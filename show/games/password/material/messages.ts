import { defineMessages } from '../../../wire/catalogue.ts';

export const printed = defineMessages('password-print', {
  cueCards: 'Givers’ cue cards',
  passwordIs: 'The password is',
  cashwordIs: 'The Cashword is',
  passwordsAre: 'The ten passwords are',
  puzzle: 'Puzzle {number, number}',
  puzzlePassword: 'Puzzle {number, number} · password {place, number}',
  puzzleSpare: 'Puzzle {number, number} · spare {place, number}',
  cashword: 'Cashword {number, number}',
  cashwords: 'CASHWORDS',
  inOrderOfPlay: 'In order of play',
  alphabetics: 'Alphabetics {number, number}',
  alphabeticsWithSpares: 'Alphabetics {number, number} · spares in small type',
  sparesInSmallType: 'Spares in small type',
  letters: '{first} to {last}',
  accept: 'Accept: {answers}',
  spares: 'Spare: {words}',
});
