import { defineMessages } from '../../wire/catalogue.ts';

export const messages = defineMessages('buzz-in', {
  title: 'Buzz-in round',
  end: 'End the buzz-in round',
  guest: 'Buzzer {number, number}',
  ask: 'Fingers on buzzers. Here is your question.',
  arm: 'Ask a question, then arm the buzzers',
  recognise: '{name}?',
  afterAnswer: 'Right: a point. Wrong: the others may buzz',
  explain: 'Buzz when the button says so, and not before.',
});
