import type { Rules } from '../../engine/game.ts';
import { ruleSetOf } from '../../games/definitions.ts';
import type { Format } from '../../wire/terms.ts';
import type { Evening } from './evening.ts';
import { gamesOf, type Match } from './matches.ts';

export type RulesFor = (format: Format) => Rules;

/** The room is told how to play only what it has not yet seen. */
function isNew(evening: Evening, { id, terms }: Match): boolean {
  const games = gamesOf(evening);
  const earlier = games
    .slice(
      0,
      Math.max(
        0,
        games.findIndex((game) => game.id === id),
      ),
    )
    .filter((game) => game.terms.format === terms.format);
  const unseen = (part: string) => earlier.every((game) => game.terms.without.includes(part));
  const parts = Object.keys(ruleSetOf(terms.format).game.optionalParts);
  return !earlier.length || parts.some((part) => !terms.without.includes(part) && unseen(part));
}

/** The host's own rules for the format, cut down to this game's terms. */
export function rulesOf(evening: Evening, match: Match, rulesFor: RulesFor): Rules {
  const { format, length, without } = match.terms;
  return ruleSetOf(format).game.tailor(rulesFor(format), {
    length,
    without,
    teamsStay: evening.plan !== 'challengers',
    explain: isNew(evening, match),
  });
}
