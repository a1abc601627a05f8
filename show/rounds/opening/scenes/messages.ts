import { defineMessages } from '../../../wire/catalogue.ts';

export const messages = defineMessages('opening-scenes', {
  meetThePlayers: 'Meet the players',
  howToPlay: 'How to play',
  comingUp: 'Coming up',
  tossUp: 'Toss-up',
  whoOpens: 'Who opens the game?',
  fingersOnBuzzers: 'Fingers on buzzers',
  clue: 'Clue {number, number}',
  lockedOut: 'Locked out: {names}',
  answerIs: 'The answer is',
});
