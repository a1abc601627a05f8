import {
  type Both,
  type EntryId,
  type Evening,
  entriesOf,
  FIRST_TEAM,
  type GameEntry,
  NOBODY,
  oncePerEvening,
  type Side,
  type TeamId,
} from './evening.ts';

/** A game of the running order, with what is known of its teams. */
export interface Match extends GameEntry {
  id: EntryId;
  done: boolean;
  /** In the order of the seats. Null is a team that is not yet known. */
  teams: Both<TeamId | null>;
  state: 'due' | 'played' | 'walkover' | 'skipped';
  winner: 0 | 1 | null;
  /** The team that goes on from it. */
  through: TeamId | null;
}

/** Every game in order. Who plays whom is worked out from results and no-shows, and is stored only once played. */
export const matchesOf = oncePerEvening(workOut);

function workOut(evening: Evening): Match[] {
  const games = entriesOf(evening).filter((entry) => entry.kind === 'game');
  const matches: Match[] = [];
  let holder: { team: TeamId | null; side: number } = { team: FIRST_TEAM, side: 0 };

  function teamOn(side: Side): TeamId | null {
    const team =
      'team' in side
        ? side.team
        : 'holder' in side
          ? holder.team
          : (matches.find(({ id }) => id === side.winnerOf)?.through ?? null);
    return team && evening.teams[team]?.out ? NOBODY : team;
  }

  for (const [index, game] of games.entries()) {
    const { result, sides, skipped, friendly } = game;
    const [one, other] = [teamOn(sides[0]), teamOn(sides[1])];
    // Whoever stays on keeps their seats.
    const turned = 'holder' in sides[0] && holder.side === 1;
    const teams = result?.teams ?? (turned ? [other, one] : [one, other]);
    const absent = teams.indexOf(NOBODY);
    const state = result?.played
      ? 'played'
      : skipped
        ? 'skipped'
        : result || absent >= 0
          ? 'walkover'
          : 'due';
    const winner = result ? result.winner : state === 'walkover' ? (absent ? 0 : 1) : null;
    const through = skipped ? holder.team : winner === null ? null : teams[winner];
    matches.push({ ...game, teams, state, winner, through });
    if (friendly || skipped) continue;
    // With one challenger left, a champion who would retire plays them first.
    const waiting = () =>
      games.slice(index + 1).filter((later) => {
        const [, challenger] = later.sides;
        if (later.friendly || later.skipped) return false;
        return later.result !== null || ('team' in challenger && teamOn(challenger) !== NOBODY);
      });
    const retires = result?.played?.retires && waiting().length > 1;
    holder = { team: retires ? NOBODY : through, side: winner ?? holder.side };
  }
  return matches;
}

/** Those that are played or will be. A bye or a walkover is not a game. */
export const gamesOf = oncePerEvening((evening) =>
  matchesOf(evening).filter(({ state }) => state === 'due' || state === 'played'),
);

/** Those that decide the evening. */
export const contestsOf = (evening: Evening): Match[] =>
  matchesOf(evening).filter(({ friendly }) => !friendly);

export const nextMatch = (evening: Evening): Match | undefined =>
  matchesOf(evening).find(({ state }) => state === 'due');

/** A knockout's game, with how many rounds it is from the final, and its place in its round from 0. */
export interface Placed {
  match: Match;
  depth: number;
  place: number;
}

export const knockoutPlaces = oncePerEvening(placesIn);

function placesIn(evening: Evening): Placed[] {
  const contests = contestsOf(evening);
  function from(id: EntryId | undefined, depth: number, place: number): Placed[] {
    const match = contests.find((each) => each.id === id);
    if (!match) return [];
    const feeders = match.sides.flatMap((side, index) =>
      'winnerOf' in side ? from(side.winnerOf, depth + 1, 2 * place + index) : [],
    );
    return [{ match, depth, place }, ...feeders];
  }
  return evening.plan === 'knockout' ? from(contests.at(-1)?.id, 0, 0) : [];
}
