import { defineMessages } from '../../../wire/catalogue.ts';

export const messages = defineMessages('classic-scenes', {
  passwordIs: 'The password is',
  passwordWas: 'The password was',
  word: 'Word {number, number}',
  forPoints: 'For {points, plural, one {# point} other {# points}}',
  wordForPoints: 'Word {number, number} · {points, plural, one {# point} other {# points}}',
  secret: '? ? ?',
  lightning: 'Lightning Round',
  lightningEarned: 'Lightning Round · {amount}',
  perWord: '{amount} a word',
  allRight: 'Every word · {amount}',
  passed: 'Passed',
  lost: 'Illegal clue',
});
