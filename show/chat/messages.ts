import { defineMessages } from '../wire/catalogue.ts';

/** What the host copies for a game in a text chat. */
export const messages = defineMessages('chat', {
  onlyFor: 'For {names} only',
  secret: '{label}: {word}',
  row: '{place, number}. {text}',
  markedRow: '{place, number}. {text} {sign}',
  team: '{first} and {second}: {score}',
  tally: '{name}: {score, number}',
  cards: '{count, plural, one {# card} other {# cards}}',
  points: '{count, plural, one {# point} other {# points}}',
  answer: 'Answer: {answer}',
  cluesLeft: '{count, plural, one {# clue left} other {# clues left}}',
});
