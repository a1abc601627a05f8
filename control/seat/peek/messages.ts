import { defineMessages } from '../../../show/wire/catalogue.ts';

export const messages = defineMessages('peek', {
  chooseClue: 'Choose a clue',
  giveClue: 'Give clue {number, number}',
});
