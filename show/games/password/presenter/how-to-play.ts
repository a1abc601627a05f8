import { type Moment, plural } from '../../../engine/presenter.ts';
import type { Billing } from '../../../rounds/opening/presenter.ts';
import type { PasswordRules } from '../rules.ts';

type Card = Billing['howToPlay'];

const card = (heading: string, ...lines: string[]): Card => ({ kind: 'how-to-play', heading, lines });

export const puzzleCard = (rules: PasswordRules, { money }: Moment): Card =>
  card(
    'The puzzle',
    `Clue your partner with one word${rules.oppositesLegal ? '' : ', never an opposite'}.`,
    'Five passwords point to a person, place or thing.',
    'Get a password, and you may try the puzzle.',
    `Puzzles pay. First to ${money(rules.goal)} wins.`,
  );

export const cashwordCard = (rules: PasswordRules): Card =>
  card(
    'Cashword',
    `One hard password, and ${plural(rules.cashwordClues, 'clue')} to get it.`,
    'Get it, and the pot is yours to keep.',
    rules.cashwordGrowth ? 'Miss it, and the pot grows for next time.' : 'An illegal clue ends it.',
  );

export const alphabeticsCard = (rules: PasswordRules, { money }: Moment): Card =>
  card(
    'Alphabetics',
    'Ten passwords, in alphabetical order.',
    `${rules.alphabeticsClues ? `${rules.alphabeticsClues} clues, and ` : ''}${plural(rules.seconds, 'second')} ${rules.clock === 'word' ? 'a word' : 'in all'}.`,
    'Stuck? Pass, and it comes round again.',
    `${money(rules.perWord)} a word, or all ten for the jackpot.`,
  );
