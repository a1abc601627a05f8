import { defineMessages } from '../../wire/catalogue.ts';

export const messages = defineMessages('slides', {
  welcome: 'Welcome',
  startingSoon: 'The show starts soon',
  sponsors: '{count, plural, one {With thanks to our sponsor} other {With thanks to our sponsors}}',
  interval: 'Interval',
  backIn: 'Back in',
  countdown: '{minutes, number}:{seconds, number, ::integer-width/*00}',
  backSoon: 'Back in a moment',
  takeSeats: 'Please take your seats',
});
