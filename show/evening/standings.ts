import type { ChampionRow, PayoutRow } from '../wire/reports.ts';
import type { GameRecord } from '../wire/results.ts';
import { CONTESTANT, partnerOf } from '../wire/seating.ts';
import { bySeat, type Format, otherTeam, type PersonId, TEAMS } from '../wire/terms.ts';
import { nameOf, type People, resolve } from './people.ts';
import type { Member } from './plan/evening.ts';

/** A past game, with its people as they are known now. */
export const withPeople = (record: GameRecord, people: People): GameRecord => ({
  ...record,
  players: bySeat((seat) => nameOf(people, record.people[seat], record.players[seat])),
  people: bySeat((seat) => resolve(people, record.people[seat])),
});

/** As in "a hamper; 3 × a mug". */
const listed = (prizes: string[]) =>
  [...new Set(prizes)]
    .map((prize) => {
      const count = prizes.filter((each) => each === prize).length;
      return count > 1 ? `${count} × ${prize}` : prize;
    })
    .join('; ');

/** One row for each person, or pair that wins together, and unit, because dollars and satoshis cannot be added. */
export function payoutsOf(records: GameRecord[]): PayoutRow[] {
  const rows = new Map<string, { row: PayoutRow; won: string[] }>();
  function rowFor([first, partner]: Member[], unit: string) {
    const key = `${first?.person} ${partner?.person} ${unit}`;
    const names = { name: first?.name ?? '', ...(partner && { partner: partner.name }) };
    const found = rows.get(key) ?? { row: { ...names, games: 0, wins: 0, amount: 0, unit }, won: [] };
    rows.set(key, found);
    return found;
  }
  for (const {
    scoring,
    players,
    people,
    winnings,
    winner,
    unit,
    pots,
    prizes,
    pairsWin,
    eveningPrize,
  } of records) {
    for (const team of TEAMS) {
      const seat = CONTESTANT[team];
      const prizesWon = pots.flatMap(
        (pot) => (pot.seat === seat && pot.outcome === 'won' && pot.prize) || [],
      );
      if (winner === team && prizes?.game) prizesWon.unshift(prizes.game);
      if (scoring === 'cards' && !prizesWon.length) continue;
      const seats = pairsWin ? [seat, partnerOf(team, false)] : [seat];
      const { row, won } = rowFor(
        seats.map((each) => ({ person: people[each], name: players[each] })),
        unit,
      );
      row.games++;
      row.wins += Number(winner === team);
      row.amount += winnings[team];
      won.push(...prizesWon);
    }
    if (eveningPrize) rowFor(eveningPrize.winners, unit).won.unshift(eveningPrize.prize);
  }
  return [...rows.values()]
    .map(({ row, won }) => (won.length ? { ...row, prizes: listed(won) } : row))
    .sort((a, b) => a.unit.localeCompare(b.unit) || b.amount - a.amount);
}

interface Run {
  row: ChampionRow;
  person: PersonId;
  lastGame: GameRecord['id'];
}

/** Each run as champion that has a win in game `since` or later, oldest first. */
export function reignsOf(
  records: GameRecord[],
  books: Record<Format, { champion: { name: string; wins: number } | null }>,
  since: number,
  timeOf: (wall: number) => string,
): ChampionRow[] {
  const runs: Run[] = [];
  const latest = new Map<Format, Run>();
  for (const { id, format, gameName, unit, startedAt, players, people, winner, reign } of records) {
    if (!reign || !winner) continue;
    const before = latest.get(format);
    const [seat, { wins, total }] = [CONTESTANT[winner], reign];
    const now = { name: players[seat], game: gameName, wins, total, unit, lastWin: timeOf(startedAt) };
    // By the count of wins, since in version 1 a run could pass from one name to another.
    if (before && wins === before.row.wins + 1) {
      Object.assign(before, { row: { ...before.row, ...now }, person: people[seat], lastGame: id });
    } else {
      if (before?.person === people[CONTESTANT[otherTeam(winner)]]) before.row.status = 'beaten';
      const run: Run = {
        row: { ...now, firstWin: now.lastWin, status: 'retired' },
        person: people[seat],
        lastGame: id,
      };
      runs.push(run);
      latest.set(format, run);
    }
    if (reign.retires) latest.delete(format);
  }
  for (const [format, { row }] of latest) {
    const champion = books[format]?.champion;
    if (champion?.wins === row.wins) Object.assign(row, { name: champion.name, status: 'reigning' });
  }
  return runs.filter(({ lastGame }) => lastGame >= since).map(({ row }) => row);
}
