import { defineMessages } from '../../wire/catalogue.ts';

export const messages = defineMessages('noHost', {
  ready: 'Ready: start the clock',
  start: 'Start the game',
  goOn: 'Go on',
  makeRight: 'Count {name}’s guess as right',
  makeWrong: 'Count {name}’s guess as wrong',
  makeLegal: 'Allow {name}’s clue, and play that turn again',
  appealing: '{name} appeals. Does the other team agree?',
  appeal: 'Appeal',
  paused: 'Paused',
  pausedHint: 'Any player can go on.',
  lobbyHint: 'Any player can start the next game.',
  typeIt: 'Type your answer',
  typeItHint: 'Type all of it, and don’t say it aloud.',
  getReady: 'Get ready',
  getReadyHint: 'The clock starts when you tap, or by itself after {seconds, number} seconds.',
});
