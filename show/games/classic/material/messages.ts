import { defineMessages } from '../../../wire/catalogue.ts';

export const printed = defineMessages('classic-print', {
  deck: 'Classic Password cards',
  passwordIs: 'The password is',
  place: 'Classic Password · word {number, number}',
  word: 'Word {number, number}',
  words: 'WORDS',
  inOrderOfPlay: 'In order of play',
});
