import type { SeasonTable } from '../../wire/evening.ts';
import { sameName } from '../../wire/names.ts';
import type { PersonId } from '../../wire/terms.ts';
import { nameOf, type People, personFor, resolve } from '../people.ts';
import type { Evening, Member } from './evening.ts';
import { gamesOf } from './matches.ts';
import { winnerOf } from './table.ts';

type Tally = Member & { played: number; won: number };

/** The evenings that have been closed. The one that is open is added whenever the table is read. */
export interface Season {
  name: string;
  evenings: number;
  tallies: Tally[];
  /** When the first game of its latest evening began, so that a restored season does not count that twice. */
  latest: number;
}

/** As a show file holds it: by name, since ids belong to one data folder. */
export type NamedSeason = Omit<Season, 'tallies'> & { tallies: Omit<Tally, 'person'>[] };

function merged(tallies: Tally[], people: People): Tally[] {
  const byPerson = new Map<PersonId, Tally>();
  for (const tally of tallies) {
    const person = resolve(people, tally.person);
    const { played = 0, won = 0 } = byPerson.get(person) ?? {};
    const name = nameOf(people, person, tally.name);
    byPerson.set(person, { person, name, played: played + tally.played, won: won + tally.won });
  }
  return [...byPerson.values()];
}

/** Both partners are credited with each game, whatever its format, and friendlies count too. */
export function withEvening(
  seasons: Season[],
  evening: Evening | null | undefined,
  people: People,
): Season[] {
  if (!evening?.season) return seasons;
  const tallies = gamesOf(evening).flatMap(({ result, winner }) =>
    (winner === null ? [] : (result?.played?.pairs ?? [])).flatMap((pair, side) =>
      pair.map((member) => ({ ...member, played: 1, won: Number(side === winner) })),
    ),
  );
  if (!tallies.length) return seasons;
  const before = seasons.find(({ name }) => sameName(name, evening.season));
  const latest = gamesOf(evening)[0]?.result?.played?.startedAt ?? 0;
  if (before?.latest === latest) return seasons;
  const season = {
    latest,
    name: before?.name ?? evening.season,
    evenings: (before?.evenings ?? 0) + 1,
    tallies: merged([...(before?.tallies ?? []), ...tallies], people),
  };
  return [season, ...seasons.filter((other) => other !== before)];
}

/** An evening with no winner yet is left out, since the file sets that up to be played from its start. */
export function namedSeasons(
  seasons: Season[],
  evening: Evening | null | undefined,
  people: People,
): NamedSeason[] {
  return withEvening(seasons, evening && winnerOf(evening) ? evening : null, people).map((season) => ({
    ...season,
    tallies: merged(season.tallies, people).map(({ person: _, ...tally }) => tally),
  }));
}

/** A show file's season replaces one of the same name, unless that has had more evenings. */
export function withNamedSeasons(own: Season[], named: NamedSeason[], people: People): Season[] {
  const arriving = named
    .filter(
      ({ name, evenings }) =>
        !own.some((season) => sameName(season.name, name) && season.evenings > evenings),
    )
    .map((season) => ({
      ...season,
      tallies: season.tallies.map((tally) => ({ ...tally, person: personFor(people, tally.name) })),
    }));
  return [...arriving, ...own.filter(({ name }) => !arriving.some((season) => sameName(season.name, name)))];
}

/** By wins alone, so that nobody loses a place by turning up. */
export function seasonTable({ name, evenings, tallies }: Season, people: People): SeasonTable {
  const sorted = merged(tallies, people).sort((a, b) => b.won - a.won || b.played - a.played);
  const rows = sorted.map((tally) => ({
    place: sorted.findIndex((other) => other.won === tally.won) + 1,
    team: { name: '', people: [tally.name] },
    played: tally.played,
    won: tally.won,
  }));
  return { name, evenings, rows };
}
