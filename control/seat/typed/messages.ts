import { defineMessages } from '../../../show/wire/catalogue.ts';

export const messages = defineMessages('typing', {
  clue: 'Type your clue',
  guess: 'Type your guess',
  send: 'Send',
  sendAnyway: 'Send anyway',
  change: 'Change it',
  notSent: 'The game had moved on, so that was not sent.',
  trail: 'Typed clues and guesses',
  withheld: 'Clue not shown',
});
