import { defineMessages } from '../../show/wire/catalogue.ts';

export const messages = defineMessages('audience', {
  joining: 'Joining the show…',
  reconnecting: 'Reconnecting… Your points are safe.',
  full: 'The house is full. This page keeps trying.',
  wrongCode: 'This code does not work. Scan the one on the stage.',
  notSent: 'That did not get through. Send it again.',
  rehearsal: 'Rehearsal: these points will not last',

  playAlong: 'Play along',
  how: 'Guess along with the players. The earlier you have it, the more you score.',
  nickname: 'Your nickname',
  join: 'Join',
  nameMe: 'Give me a name',
  doorClosed: 'The door is closed',
  doorClosedHint: 'Keep this page open, in case the host opens it again.',
  removed: 'The host has taken you out of the game',

  points: '{points, plural, one {# point} other {# points}}',
  rank: 'Rank {place, number} of {of, number}',
  yourGuess: 'Your guess',
  send: 'Send',
  sent: '“{text}” is in. You can guess again on the next hint.',
  earlier: 'You have tried: {guesses}',
  earned: 'You had it! +{points, number}',
  missed: 'Not this time',
  upNext: 'You’re in the next game! Come to the front.',
  playing: 'You’re in this game',
  playingHint: 'Your points here will wait for you.',
});
