import { defineMessages } from '../../../show/wire/catalogue.ts';

export const messages = defineMessages('controls', {
  rulings: 'Rule on what was said',
  right: 'Right',
  close: 'Close',
  wrong: 'Wrong',
  illegal: 'Illegal clue',
  breaksRule: 'It breaks a rule',
  giveaway: 'It gave the word away',
  back: 'Back',
  inTime: 'Right, and in time',
  giveUp: 'No idea',
  pause: 'Pause',
  resume: 'Resume',
  appeal: 'Appeal',
  agree: 'Agree',
  disagree: 'Let the ruling stand',
  withdraw: 'Withdraw the appeal',
  yourName: 'Your name',
  save: 'Save',
  nameTaken: 'Another player has that name.',
  game: 'The next game',
});
