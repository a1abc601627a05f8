import type { Counts } from '../../../wire/library.ts';
import type { RuleValues } from '../../../wire/setup.ts';

const USUAL_PUZZLES = 8;

/** A game is over at the latest when more has been paid than two teams could hold below the goal. */
function mostRounds(ladder: number[], goal: number): number {
  let left = 2 * goal - 1;
  for (const [index, rung] of ladder.entries()) {
    left -= rung;
    if (left <= 0 || rung >= goal) return index + 1;
  }
  return ladder.length + Math.ceil(left / (ladder.at(-1) || 1));
}

export function passwordNeeds({
  ladder,
  goal,
  cashwordAfter,
  alphabetics,
  firstPassword,
}: RuleValues): Partial<Counts> {
  const rounds = mostRounds(Array.isArray(ladder) ? ladder : [], Number(goal));
  return {
    // A puzzle that nobody solves takes another.
    puzzle: Math.max(rounds + 1, Math.min(2 * rounds, USUAL_PUZZLES)),
    cashword: cashwordAfter === null ? 0 : 1,
    alphabetics: alphabetics ? 1 : 0,
    card: firstPassword === 'toss-up' ? 1 : 0,
  };
}

export function usualPasswordGame(rules: RuleValues): { uses: Partial<Counts>; minutes: number } {
  const puzzle = mostRounds(Array.isArray(rules.ladder) ? rules.ladder : [], Number(rules.goal));
  const uses = { ...passwordNeeds(rules), puzzle };
  return { uses, minutes: 2 + 4 * puzzle + (uses.cashword ? 2 : 0) + (uses.alphabetics ? 4 : 0) };
}
