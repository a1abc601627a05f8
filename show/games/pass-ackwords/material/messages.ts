import { defineMessages } from '../../../wire/catalogue.ts';

export const printed = defineMessages('pass-ackwords-print', {
  deck: 'Pass-Ackwords cards',
  answerIs: 'The answer is',
  place: 'Pass-Ackwords · card {number, number}',
  card: 'Card {number, number}',
  accept: 'Accept: {answers}',
});
