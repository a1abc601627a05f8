import { type Book, MAX_MONEY } from '../../wire/commands.ts';
import type { Pots } from '../../wire/state.ts';
import type { PasswordRules } from './rules.ts';

export function potsOf(rules: PasswordRules, book: Book): Pots {
  return { cashword: book.cashword ?? rules.cashwordStart, jackpot: book.jackpot ?? rules.jackpotStart };
}

/** A won pot goes back to its opening value, and a missed one grows. */
export function afterAttempt(rules: PasswordRules, book: Book, pot: keyof Pots, won: boolean): Book {
  const value = potsOf(rules, book)[pot];
  const growth = pot === 'cashword' ? rules.cashwordGrowth : rules.jackpotGrowth;
  const cap = (pot === 'jackpot' ? rules.jackpotCap : null) ?? MAX_MONEY;
  // A pot that the host has set above the cap stays there.
  return { ...book, [pot]: won ? null : Math.max(value, Math.min(value + growth, cap)) };
}

/** What all ten words pay after some illegal clues, where those shrink the prize. */
export function shrunkPrize(rules: PasswordRules, jackpot: number, illegals: number): number {
  const fall = { forfeit: 0, amount: rules.prizeFall, percent: (jackpot * rules.prizeFall) / 100 };
  return Math.max(0, Math.round(jackpot - illegals * fall[rules.alphabeticsPenalty]));
}
