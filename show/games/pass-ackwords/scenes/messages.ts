import { defineMessages } from '../../../wire/catalogue.ts';

export const messages = defineMessages('pass-ackwords-scenes', {
  takeYourSeats: 'Take your seats',
  seatingAdvice: 'Sit diagonally across from your partner. Your clues go straight across, to the other team.',
  withPartner: 'with {name}',
  card: 'Card {number, number}',
  cardIntro: 'Nine clues, one answer',
  /** The guesser's name stands beneath it, large. */
  picksFor: '{giver} picks a clue for',
  giverToGuesser: '{giver} to {guesser}',
  cluesSoFar: 'The clues so far',
  answerIs: 'The answer is',
  nobodyGotIt: 'Nobody got it',
});
