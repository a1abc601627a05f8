import type { EntryRow, EveningFeed } from '../../wire/evening.ts';
import { SEATS } from '../../wire/terms.ts';
import {
  billingInEnglish,
  billingOf,
  type Evening,
  entriesOf,
  membersOf,
  type TeamId,
  teamInEnglish,
} from '../plan/evening.ts';
import { gamesOf, type Match, matchesOf } from '../plan/matches.ts';
import { needsLeft, plannedMinutes } from '../plan/pace.ts';
import { entriesDue } from '../plan/progress.ts';
import { billedIn } from '../plan/seating.ts';
import { standingsOf, winnerOf } from '../plan/table.ts';
import { entryTitle, ruleOf, titleOf } from '../plan/titles.ts';
import type { Show } from '../show.ts';
import { inEnglish, inPlay } from '../state.ts';

/** What `GET /api/evening` answers. */
export function eveningState(evening: Evening | null | undefined) {
  if (!evening) return { plan: null, games: [], standings: [], winner: null };
  const people = (team: TeamId | null) => (team ? billingOf(evening, team).people : null);
  return {
    plan: evening.plan,
    games: gamesOf(evening).map((match) => ({
      teams: ([0, 1] as const).map((side) => billedIn(evening, match, side)?.people ?? null),
      winner: match.winner,
    })),
    standings: standingsOf(evening).map(({ team, played, won }) => ({ team: people(team), played, won })),
    winner: people(winnerOf(evening)),
  };
}

function gameRow(evening: Evening, match: Match): NonNullable<EntryRow['game']> {
  const { teams, sides, winner, terms, friendly } = match;
  function sideInWords(index: 0 | 1): string {
    const [team, side] = [teams[index], sides[index]];
    const billing = billedIn(evening, match, index);
    if (team !== null) return billing ? billingInEnglish(billing) : 'nobody';
    const feeder = 'winnerOf' in side && matchesOf(evening).find(({ id }) => id === side.winnerOf);
    return feeder ? `winners of ${inEnglish(titleOf(evening, feeder))}` : 'whoever stays on';
  }
  return { sides: [sideInWords(0), sideInWords(1)], known: teams.every(Boolean), winner, terms, friendly };
}

function entryRows(show: Show, evening: Evening): EntryRow[] {
  const { at, latest } = evening;
  const on = at.beat === 'entry' ? at.entry : inPlay(show.state) ? latest : null;
  const next = entriesDue(evening)[0]?.id;
  return entriesOf(evening).flatMap((entry): EntryRow | [] => {
    const { id, kind, done, skipped } = entry;
    if (kind === 'board' && entry.board === 'season' && !evening.season) return [];
    const match = matchesOf(evening).find((each) => each.id === id);
    // Outside a bracket, a no-show's game is simply dropped.
    if (match?.state === 'walkover' && evening.plan !== 'knockout') return [];
    const passed = skipped ? 'skipped' : match?.state === 'walkover' ? 'walkover' : done && 'done';
    return {
      id,
      kind,
      title: inEnglish(entryTitle(show.world.production(), evening, id)),
      state: id === on ? 'on' : passed || (id === next ? 'next' : 'due'),
      ahead: !done,
      minutes: passed ? 0 : plannedMinutes(evening, entry, show.world),
      ...(kind === 'slide' && { slide: entry.slide }),
      ...(match && { game: gameRow(evening, match) }),
    };
  });
}

export function eveningFeed(show: Show): EveningFeed | null {
  const { evening } = show.state.ledger;
  if (!evening) return null;
  const { plan, season, minutes, teams, panelists } = evening;
  const [standings, winner, { seated }] = [standingsOf(evening), winnerOf(evening), show.order];
  return {
    plan,
    season,
    minutes,
    entries: entryRows(show, evening),
    teams: Object.entries(teams).map(([id, { out }]) => {
      const { played = 0, won = 0 } = standings.find(({ team }) => team === id) ?? {};
      return { ...billingOf(evening, id), out, played, won };
    }),
    panelists: panelists.map(({ name }) => name),
    people: membersOf(evening).map(({ person, name }) => ({
      id: person,
      name,
      seat: SEATS.find((seat) => seated.people[seat] === person) ?? null,
    })),
    rule: inEnglish(ruleOf(evening)),
    winner: winner && teamInEnglish(evening, winner),
    needs: needsLeft(evening, show.world.rulesFor),
  };
}
