import { expect, test } from 'vitest';
import { knockout } from '../../show/stage/boards/samples.ts';
import { middle } from '../../show/stage/box.ts';
import { drawn, faultsIn, marksOf, overlap, read, teams } from './pictures.ts';

const bracket = (count, played) => ({ kind: 'bracket', rounds: knockout(teams(count), played) });
const placesOf = (pieces, team) => pieces.filter((piece) => read([piece]) === team.name);
const signsOf = (pieces) => marksOf(pieces, 'icon').map(({ name }) => name);

test.each(Array.from({ length: 31 }, (_, i) => i + 2))(
  '%i teams are drawn right after every game',
  (count) => {
    for (let played = 0; played < count; played++) {
      const scene = bracket(count, played);
      const pieces = drawn(scene, { caption: played % 2 ? 'A caption' : '' });
      const when = `after ${played}`;
      expect(faultsIn(pieces), when).toEqual([]);

      const matches = scene.rounds.flatMap(({ matches }) => matches);
      const beaten = matches.flatMap(({ sides, winner }) =>
        winner === null ? [] : [sides[1 - winner]?.name],
      );
      const unseen = teams(count).filter(
        (team) => !beaten.includes(team.name) && !placesOf(pieces, team).length,
      );
      expect(unseen, when).toEqual([]);

      const slots = pieces.filter(({ key }) => /\/(team|empty)-/.test(key)).map(({ box }) => box);
      expect(
        slots.filter((box, i) => box.h < 34 || slots.slice(0, i).some((other) => overlap(other, box))),
        when,
      ).toEqual([]);

      for (const team of matches.find(({ mark }) => mark === 'next')?.sides ?? [])
        expect(signsOf(placesOf(pieces, team)), when).toContain('bolt');

      const latest = matches.find(({ mark }) => mark === 'latest');
      const moving = pieces.filter(({ from }) => from);
      expect(
        moving.map((piece) => read([piece])),
        when,
      ).toEqual(latest ? [latest.sides[latest.winner].name] : []);
      if (!latest) continue;
      const start = middle(moving[0].from);
      const left = placesOf(pieces, latest.sides[latest.winner]).filter(
        ({ box }) => Math.hypot(middle(box).x - start.x, middle(box).y - start.y) < 1,
      );
      expect(signsOf(left), when).toEqual(['tick']);
      expect(signsOf(placesOf(pieces, latest.sides[1 - latest.winner])), when).toContain('cross');
    }
  },
);

test("a team with a bye starts in the second round, beside the word, and the final's winner is crowned", () => {
  const [first] = teams(3);
  expect(read(drawn(bracket(3, 0)))).toContain('Bye. Team 1');
  expect(placesOf(drawn(bracket(3, 0)), first)).toHaveLength(1);
  expect(signsOf(placesOf(drawn(bracket(3, 2)), first))).toEqual(['tick', 'crown']);
});

test('a large bracket drops its first round only once the last result has been shown', () => {
  expect(read(drawn(bracket(32, 16)))).toContain('First round');
  expect(read(drawn(bracket(32, 17)))).not.toContain('First round');
  expect(read(drawn(bracket(8, 7)))).toContain('Quarter-finals');
});

test('a pair keep their wording when they are lit for the next game', () => {
  for (let letters = 1; letters < 30; letters++) {
    const pairs = teams(32).map((_, i) => ({
      name: '',
      people: [`${'a'.repeat(letters)} Lee`, `B${i} Okafor`],
    }));
    const pieces = drawn({ kind: 'bracket', rounds: knockout(pairs, 0) });
    const [under, over] = ['/team-0-0', '/next-0-0'].map((end) =>
      read(pieces.filter(({ key }) => key.endsWith(end))),
    );
    expect(over).toContain('B0');
    expect(over).toBe(under);
  }
});

test('a walkover after the first round is called a bye', () => {
  const scene = bracket(4, 2);
  const [final] = scene.rounds[1].matches;
  Object.assign(final, { sides: [final.sides[0], null], bye: true, mark: null });
  expect(read(drawn(scene))).toContain('Bye');
  expect(signsOf(placesOf(drawn(scene), final.sides[0]))).toContain('crown');
});

test('the lower third gives the latest result, or before there is one, the first game', () => {
  expect(read(drawn(bracket(4, 1), { output: 'stream' }))).toBe('Semi-finals · result. Team 1. Team 4');
  expect(read(drawn(bracket(4, 0), { output: 'stream' }))).toContain('Up next · Semi-finals. Team 1');
});
