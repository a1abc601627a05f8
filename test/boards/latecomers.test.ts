import { expect, test } from 'vitest';
import { buildEvening } from '../../show/evening/plan/build.ts';
import { latecomer } from '../../show/evening/plan/edit-teams.ts';
import { withEntry } from '../../show/evening/plan/evening.ts';
import { nextMatch } from '../../show/evening/plan/matches.ts';
import { boardOf } from '../../show/evening/views/boards.ts';
import { drawn, faultsIn, marksOf, read, say, teams } from './pictures.ts';

const entrants = teams(32).map(({ name, people }) => ({ name, players: people }));

function afterNextGame(evening) {
  const { id, teams } = nextMatch(evening);
  const result = { teams, winner: 0, played: { startedAt: 0, ms: 1 } };
  return { ...withEntry(evening, id, { done: true, result }), latest: id };
}

// A latecomer plays for someone's place, so the bracket grows uneven and may gain rounds.
test.each([
  [2, 0, 6],
  [8, 0, 1],
  [8, 3, 3],
  [8, 3, 8],
  [16, 0, 2],
  [16, 7, 6],
  [12, 5, 12],
])('%i teams, who after %i games are joined by %i more, are all drawn', (count, before, late) => {
  let evening = buildEvening(
    { plan: 'knockout', format: 'super-password', teams: entrants.slice(0, count) },
    {},
    0,
  );
  for (let game = 0; game < before; game++) evening = afterNextGame(evening);
  for (const team of entrants.slice(count, count + late)) evening = latecomer(evening, team, {});

  for (let game = before; nextMatch(evening); game++, evening = afterNextGame(evening)) {
    const [scene] = boardOf({}, evening, 'table', say);
    const pieces = drawn(scene);
    expect(faultsIn(pieces), `after ${game}`).toEqual([]);
    const shown = pieces.map((piece) => read([piece]));
    const waiting = scene.rounds
      .flatMap(({ matches }) => matches)
      .flatMap(({ sides, winner }) => (winner === null ? sides : []));
    expect(
      waiting.filter((team) => team && !shown.includes(team.name)),
      `after ${game}`,
    ).toEqual([]);
    expect(
      marksOf(pieces, 'icon').filter(({ name }) => name === 'bolt'),
      `after ${game}`,
    ).toHaveLength(2);
    expect(shown.filter((words) => words === 'Bye').length).toBeLessThan(count + late);
  }
});
