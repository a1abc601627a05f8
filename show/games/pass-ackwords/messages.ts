import { defineMessages } from '../../wire/catalogue.ts';

export const messages = defineMessages('pass-ackwords', {
  title: 'Pass-Ackwords',
  explainCard: 'Each card has one answer and nine clues.',
  explainGiving: 'You give your clue to the other team.',
  explainPicking: 'So pick the one that helps them least.',
  explainGoal: 'A right guess takes the card. First to {goal, plural, one {# card} other {# cards}} wins.',

  card: 'Card {number, number}',
  nextCard: 'Card {number, number}: teammates trade roles',
  answer: 'Answer',
  theAnswerIs: 'The answer is',
  picks: '{giver} picks a clue for {guesser}',
  askToPick: '{giver}, pick a clue for {guesser}.',
  oneGuess: '{guesser} has one guess',
  toGuess: '{guesser} to guess',
  yourClue: '{guesser}, your clue is {clue}.',
  spelled: 'That is spelled {letters}.',
  soFar: 'So far: {clues}.',
  afterGuess: "Right: the card goes to {guesser}'s team. Any form of the answer counts",
  winTheCard: '{team} win the card',
  cardWon: 'It was {answer}! That card goes to {team}.',
  nobodyWins: 'Nobody wins the card',
  cardLost: 'Nine clues, and nobody got it. It was {answer}.',
  spell: 'Spell it',
  spellEarlier: 'Spell the one before',
  review: 'Review the clues',
  endReview: 'End the review',

  theWinners: 'The winners',
  winTheGame: '{team} win the game',
  announceWinners: 'By {won, plural, one {# card} other {# cards}} to {lost, number}, {team} win the game!',
  newGame: 'A new game',

  pickFor: 'Pick a clue for {guesser}',
  howToPick: 'Tap the one that helps least.',
});
