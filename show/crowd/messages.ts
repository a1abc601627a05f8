import { defineMessages } from '../wire/catalogue.ts';

export const messages = defineMessages('crowd', {
  off: 'The audience is not playing just now',
  offHint: 'Keep this page open. It starts by itself.',
  watch: 'Eyes on the stage',
  watchHint: 'The next answer to guess will appear here.',
  getReady: 'Get ready',
  getReadyHint: 'You can guess as soon as there is a hint.',
  worth: 'For {points, number} points',
  seen: 'No guessing on this one',
  seenHint: 'Its answer has been on a screen.',
  playerAnswers: 'Hold on',
  playerAnswersHint: 'A player’s guess is on the stage.',
  goodNight: 'Thank you for playing',
  theAnswer: 'The answer',

  notOpen: 'There is nothing to guess just now.',
  movedOn: 'The game has moved on. Look again, and send your guess again.',
  guessed: 'That is one guess on this hint already. Wait for the next.',
  emptyGuess: 'Type a guess first.',
  longGuess: 'A guess can have {most, number} characters at most.',
  joinFirst: 'Join before you guess.',
  inTheGame: 'Someone who is in the game cannot play along.',
  removed: 'The host has taken this player out of the audience.',
  doorClosed: 'The host has closed the door. Nobody else can join.',
  full: 'The house is full: {most, number} can play.',
  emptyName: 'A nickname needs a letter or a number.',
  longName: 'A nickname can have {most, number} characters at most.',
  rudeName: 'That nickname cannot go on the big screen. Try another.',
  takenName: 'Someone has that nickname already. Try another.',
  flood: 'Too many messages at once. Slow down.',
  notYours: 'The audience’s page can only join and guess.',

  /** A generated nickname is one of these and a number. Commas divide them. */
  animals:
    'Otter, Puffin, Falcon, Panda, Lynx, Heron, Koala, Dolphin, Tiger, Penguin, Gecko, Zebra, Llama, Toucan, Badger, Owl',

  nextTopTen: 'The audience’s top ten',
  sayTop: 'Let’s see how our audience is doing. In the lead with {points, number} points: {names}.',
  sayBest: 'And the best in our audience, with {points, number} points: {names}. Give them a hand!',
  sayNoTop: 'Nobody in the audience has scored yet.',
  sayCode: 'You can all play along. Point your phone’s camera at the code on the screen.',
  sayGuess: '{name} guessed “{text}”.',
});
