import { defineMessages } from './catalogue.ts';

export const messages = defineMessages('money', {
  /** For a show that is played for points. Any other unit is the host's own text. */
  points: '{amount, plural, one {# point} other {# points}}',
});
