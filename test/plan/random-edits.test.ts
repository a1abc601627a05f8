import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMATS } from '../../show/games/definitions.ts';
import { PLANS } from '../../show/wire/evening.ts';
import { choose, essence, make } from '../engine/random-show.ts';
import { pairs, planned, withEvening } from './support.ts';

/** Something that a host might do to the plan just now. Many are refused. */
function edit(game, roll) {
  const { entries, teams, people } = game.feed;
  const pick = (list, salt = 1) => list[Math.floor(roll / 7 / salt) % list.length];
  const [entry, team] = [pick(entries).id, pick(teams)];
  return pick(
    [
      { type: 'latecomer', players: [`L${roll}`] },
      { type: 'latecomer', players: [`L${roll}`, `M${roll}`] },
      { type: 'latecomer', players: team.people },
      { type: 'no-show', players: team.people },
      { type: 'no-show', players: [pick(people).name] },
      { type: 'substitute', player: pick(people).name, name: `S${roll}` },
      { type: 'rename-player', player: pick(people).name, name: `R${roll}` },
      { type: 'add-entry', slide: 'hello', before: entry },
      { type: 'add-entry', between: [team.people[0], pick(teams, 3).people[0]], before: entry },
      { type: 'move-entry', entry, before: pick(entries, 5).id },
      { type: 'skip-entry', entry },
      { type: 'skip-entry', entry, winner: roll % 2 },
      { type: 'skip-entry', entry, on: false },
      { type: 'change-entry', entry, format: pick(FORMATS) },
    ],
    11,
  );
}

test('whatever the host does, undo and a restart agree with it, and the evening can be finished', () => {
  const rolls = fc.array(fc.noBias(fc.nat(9999)), { minLength: 40, maxLength: 90 });
  fc.assert(
    fc.property(fc.constantFrom(...PLANS), fc.integer({ min: 3, max: 5 }), rolls, (plan, count, rolls) => {
      const teams = plan === 'challengers' ? pairs(count).map(([name]) => [name]) : pairs(count);
      const game = planned(
        plan,
        teams,
        { panelists: ['Pat', 'Quin'], season: 'S' },
        { rules: { howToPlay: false } },
      );
      for (const roll of rolls) {
        if (!game.feed) game.send('redo');
        const editing = roll % 5 === 0;
        const before = editing && essence(game);
        const move = editing ? edit(game, roll) : choose(game, undefined, roll);
        if (!make(game, move) || !editing) continue;
        game.send('undo');
        expect(essence(game)).toEqual(before);
        game.send('redo');
      }
      expect(withEvening(game.reopen()).feed).toEqual(game.feed);
      if (!game.feed) return;
      make(game, 'abandon');
      for (let left = 60; left && !game.evening.winner; left--) {
        if (!make(game, 'start')) game.send({ type: 'latecomer', players: [`X${left}`] });
        else {
          expect(new Set(Object.values(game.state.players)).size).toBe(4);
          game.settle();
          game.send({ type: 'correct', score: { a: game.view('host').correction.goal } });
          make(game, 'abandon');
        }
      }
      expect(game.evening.winner).not.toBeNull();
    }),
    { seed: 14, numRuns: 12 },
  );
});
