import type { Length } from '../wire/evening.ts';

const SHARES: Record<Length, number> = { quick: 0.4, standard: 0.6, full: 1 };

/** The goal of a game that is played at this length. */
export const goalAt = (length: Length, goal: number): number => Math.ceil(goal * SHARES[length]);

export const goalsInWords = (goal: number, counted: (goal: number) => string): Record<Length, string> => ({
  quick: `First to ${counted(goalAt('quick', goal))}`,
  standard: `First to ${counted(goalAt('standard', goal))}`,
  full: `First to ${counted(goal)}`,
});
