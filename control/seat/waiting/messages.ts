import { defineMessages } from '../../../show/wire/catalogue.ts';

export const messages = defineMessages('waiting', {
  whoAreYou: 'Tap your name',
  notListed: 'Not on the list, or greyed out? Ask the host.',
  areYou: 'Are you {name}?',
  yes: 'Yes, that is me',
  no: 'No',
  refused: 'That name cannot be taken just now. Ask the host for your own code.',
  notPlaying: 'Enjoy the show',
  notPlayingHint: 'If you are given a game, this page will tell you.',
});
