import type { Tailoring } from '../../engine/game.ts';
import type { Length } from '../../wire/evening.ts';
import { formatMoney } from '../../wire/money.ts';
import { neverPlayed, type PasswordRules, rungFor } from './rules.ts';

/** A quick game is one puzzle. A standard one is won by the first two, or else by the third. */
function ladderAt(length: Length, { ladder, goal }: PasswordRules): Pick<PasswordRules, 'ladder' | 'goal'> {
  const short = rungFor(ladder, 1) + (length === 'quick' ? 0 : rungFor(ladder, 2));
  const rungs = ladder.slice(0, length === 'quick' ? 1 : 3);
  return length === 'full' || short >= goal || !rungs.at(-1)
    ? { ladder, goal }
    : { ladder: rungs, goal: Math.max(1, short) };
}

export function tailor(
  own: PasswordRules,
  { length, without, teamsStay, explain }: Tailoring,
): PasswordRules {
  const rules = { ...own, ...ladderAt(length, own) };
  let { cashwordAfter } = rules;
  while (cashwordAfter && neverPlayed(rules, cashwordAfter)) cashwordAfter--;
  return {
    ...rules,
    howToPlay: rules.howToPlay && explain,
    swapAfter: teamsStay || neverPlayed(rules, rules.swapAfter) ? null : rules.swapAfter,
    cashwordAfter: without.includes('cashword') ? null : cashwordAfter,
    alphabetics: rules.alphabetics && !without.includes('bonus'),
    champions: rules.champions && !without.includes('champions'),
  };
}

export const lengths = ({ goal, unit }: PasswordRules): Record<Length, string> => ({
  quick: 'One puzzle',
  standard: 'Best of three puzzles',
  full: `First to ${formatMoney(goal, unit)}`,
});
