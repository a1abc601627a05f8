import { defineMessages } from '../../wire/catalogue.ts';

export const messages = defineMessages('crowdBoards', {
  audience: 'Audience',
  guessesIn: '{count, plural, one {# guess in} other {# guesses in}}',
  hadIt: '{had, number} of {of, number} had it',
  /** `hint` is as in "2 words". */
  earliest: 'Earliest: {hint}',

  playAlong: 'Play along',
  scan: 'Point your phone’s camera at the code',
  noApp: 'Pick a nickname, and guess along with the players. There is nothing to install.',
  firstWifi: 'First, join the Wi-Fi',
  thenScan: 'Then scan to play',
  password: 'Password: {password}',
  joining: 'The audience is joining in',
  joinIn: 'Join in',

  topTen: 'Audience top ten',
  playing: '{count, plural, one {# playing} other {# playing}}',
  noPoints: 'Nobody has scored yet',
  leader: '{place, number}. {name}',

  fromAudience: 'From the audience',
  andOthers: '{name} and {count, plural, one {# other} other {# others}}',
});
