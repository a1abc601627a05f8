import { defineMessages } from '../wire/catalogue.ts';

export const messages = defineMessages('evening', {
  ready: 'Ready when you are',
  openingTitles: 'The opening titles',
  password: 'Password',
  answer: 'Answer',

  /** Until the host types a name. */
  player: 'Player {number, number}',
  welcome: 'Welcome',
  startingSoon: 'The game will start soon. Keep this screen to yourself.',
  buzz: 'Buzz if you know it',
  yourGuess: 'Your guess',
  clueFrom: 'The clue comes from {giver}.',
  giver: 'You give the clues',
  guesser: 'You are guessing',
  watching: 'Sit this one out',
  standBy: 'Stand by',
  notInRound: 'You have no buzzer in this round.',
  holding: 'We’ll be right back',
  holdingHint: 'The game is on hold until the host goes on.',
  closing: 'Thank you and good night',
});
