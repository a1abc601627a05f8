import { defineMessages } from '../../wire/catalogue.ts';

/** The judge's doubts, as a giver is told them. */
export const messages = defineMessages('doubt', {
  giveaway: 'That gives the word away.',
  form: 'That is a form or a part of the word.',
  multiword: 'That looks like more than one word.',
  hyphenated: 'That is a hyphenated word.',
  'made-up': 'That is not in the dictionary. A name is allowed.',
  opposite: 'Opposites are not allowed in this game.',
  holdsWord: 'A secret word can be read in that.',
  notShown: 'The guessers will not be shown it.',
  ruledIllegal: 'It will be ruled illegal.',
});
