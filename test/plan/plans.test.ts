import { describe, expect, test } from 'vitest';
import { entry, eveningOf, pairs, planned, titles, win } from './support.ts';

describe('a knockout', () => {
  test('fills in as it is played, and crowns one team', () => {
    const game = planned('knockout', pairs(4));
    expect(game.draw).toEqual(['A1 v A2', 'A3 v A4', '? v ?']);
    expect(win(game, 'A2')).toEqual({ p1: 'A1', p2: 'B1', p3: 'A2', p4: 'B2' });
    expect(game.draw[2]).toBe('A2 v ?');
    win(game, 'A3');
    expect(game.evening.winner).toBeNull();
    win(game, 'A3');
    expect(game.evening).toMatchObject({
      games: [{ winner: 1 }, { winner: 0 }, { winner: 1 }],
      winner: ['A3', 'B3'],
    });
    expect(game.evening.standings.map(({ team, played, won }) => [team[0], played, won])).toEqual([
      ['A3', 2, 2],
      ['A2', 2, 1],
      ['A1', 1, 0],
      ['A4', 1, 0],
    ]);
    expect(() => game.send('start')).toThrow('won by A3 and B3');
    game.send('end-evening');
    expect(game.send('start').players.p1).toBe('Ana');
  });

  test.each([2, 3, 5, 6, 7, 11, 12, 17, 32])('of %i teams has its byes in the first round alone', (count) => {
    const game = planned('knockout', pairs(count));
    expect(game.evening.games).toHaveLength(count - 1);
    expect(
      game.evening.games
        .flatMap(({ teams }) => teams)
        .filter(Boolean)
        .sort(),
    ).toEqual(pairs(count).sort());
    game.send({ type: 'add-entry', board: 'table' }, 'next');
    const [first, ...later] = game.scene.rounds;
    expect(first.matches.filter(({ bye }) => bye)).toHaveLength(2 * first.matches.length - count);
    expect(first.matches.every(({ sides }) => sides[0])).toBe(true);
    expect(later.flatMap(({ matches }) => matches).some(({ bye }) => bye)).toBe(false);
  });

  test('gives a latecomer a bye’s opponent, a no-show’s place, or a game for a place', () => {
    const game = planned('knockout', pairs(3));
    game.send({ type: 'latecomer', players: ['C1', 'D1'] });
    expect(game.draw).toEqual(['A1 v A2', 'A3 v C1', '? v ?']);
    game.send({ type: 'no-show', players: ['A2', 'B2'] });
    expect(game.draw).toEqual(['A3 v C1', 'A1 v ?']);
    game.send({ type: 'latecomer', players: ['C2', 'D2'] });
    expect(game.draw).toEqual(['A1 v C2', 'A3 v C1', '? v ?']);
    win(game, 'A1');
    game.send({ type: 'latecomer', players: ['C3', 'D3'] });
    expect(game.draw).toEqual(['A1 v C2', 'C1 v C3', 'A3 v ?', 'A1 v ?']);
  });

  test('takes back a no-show who turns up, before or after their game has gone', () => {
    const game = planned('knockout', pairs(4));
    const before = game.draw;
    const team = { players: ['A1', 'B1'] };
    game.send({ type: 'no-show', ...team }, { type: 'latecomer', ...team });
    expect(game.draw).toEqual(before);
    game.send({ type: 'no-show', ...team });
    win(game, 'A3');
    game.send({ type: 'latecomer', ...team });
    expect(game.draw).toEqual(['A3 v A4', 'A2 v A1', '? v A3']);
  });

  test('cannot lose a game from its bracket, or play the final early', () => {
    const game = planned('knockout', pairs(4));
    const [one, two, final, finale] = ['Semi-final 1', 'Semi-final 2', 'The final', 'The finale'].map(
      (title) => entry(game, title),
    );
    expect(() => game.send('skip-entry')).toThrow('needs a winner');
    expect(() => game.send({ type: 'move-entry', entry: final, before: two })).toThrow('after the games');
    expect(() => game.send({ type: 'move-entry', entry: finale, before: final })).toThrow('after the games');
    game.send({ type: 'move-entry', entry: two, before: one }, { type: 'skip-entry', entry: one, winner: 1 });
    expect(game.draw).toEqual(['A3 v A4', 'A2 v ?']);
    game.send({ type: 'skip-entry', entry: one, on: false });
    expect(game.draw).toEqual(['A3 v A4', 'A1 v A2', '? v ?']);
  });
});

describe('a round robin', () => {
  test.each([2, 3, 4, 5, 8, 16])('of %i teams has each pair meet once', (count) => {
    const { draw } = planned('round-robin', pairs(count));
    expect(new Set(draw.map((game) => game.split(' v ').sort().join())).size).toBe((count * (count - 1)) / 2);
    expect(draw).toHaveLength((count * (count - 1)) / 2);
  });

  test('gives eight teams a rest between their games', () => {
    const games = planned('round-robin', pairs(8)).draw.map((game) => game.split(' v '));
    const backToBack = games.filter((game, index) => game.some((team) => games[index - 1]?.includes(team)));
    expect(backToBack.length).toBeLessThanOrEqual(1);
  });

  function playOut(game, winners, ms = {}) {
    for (const sides of game.draw) win(game, winners[sides], ms[winners[sides]]);
    return game.evening.standings.map(({ team }) => team[0]);
  }

  test('breaks a tie by the game between the two', () => {
    const winners = {
      'A1 v A2': 'A2',
      'A1 v A3': 'A1',
      'A1 v A4': 'A1',
      'A2 v A3': 'A2',
      'A2 v A4': 'A4',
      'A3 v A4': 'A3',
    };
    expect(playOut(planned('round-robin', pairs(4)), winners)).toEqual(['A2', 'A1', 'A3', 'A4']);
  });

  const CIRCLE = { 'A1 v A2': 'A1', 'A1 v A3': 'A3', 'A2 v A3': 'A2' };

  test('breaks a circle by the margin, before the time', () => {
    const game = planned('round-robin', pairs(3));
    for (const sides of game.draw) {
      win(game, CIRCLE[sides], CIRCLE[sides] === 'A3' ? 5000 : 0);
      if (sides === 'A2 v A3') game.send({ type: 'correct', score: { b: 100 } });
    }
    expect(game.evening.winner).toEqual(['A3', 'B3']);
  });

  test('breaks a level circle by the quicker win, and at last by the list', () => {
    expect(playOut(planned('round-robin', pairs(3)), CIRCLE, { A1: 3000, A2: 1000, A3: 2000 })).toEqual([
      'A2',
      'A3',
      'A1',
    ]);
    const level = planned('round-robin', pairs(3));
    playOut(level, CIRCLE);
    expect(level.evening.winner).toEqual(['A1', 'B1']);
  });

  test('has a latecomer play everyone, and drops the games of a no-show', () => {
    const game = planned('round-robin', pairs(3));
    win(game);
    game.send({ type: 'latecomer', players: ['C1', 'D1'] });
    expect(game.draw.filter((sides) => sides.includes('C1')).sort()).toEqual([
      'A1 v C1',
      'A2 v C1',
      'A3 v C1',
    ]);
    game.send({ type: 'no-show', players: ['A3', 'B3'] });
    expect(game.draw).toEqual(['A1 v A2', 'A1 v C1', 'A2 v C1']);
  });
});

describe('where the winner stays on', () => {
  test('they keep their seats, and the last game wins the evening', () => {
    const game = planned('winner-stays-on', pairs(4));
    win(game, 'A2');
    expect(game.draw).toEqual(['A1 v A2', 'A3 v A2', 'A4 v ?']);
    win(game, 'A2');
    win(game, 'A4');
    expect(game.evening.winner).toEqual(['A4', 'B4']);
  });

  test('a latecomer joins the back of the queue, and the jackpot moves to their game', () => {
    const game = planned('winner-stays-on', pairs(3), { final: { without: [] } });
    game.send(
      { type: 'latecomer', players: ['C1', 'D1'] },
      { type: 'skip-entry', entry: entry(game, 'Game 1') },
    );
    expect(game.draw).toEqual(['A1 v A3', '? v C1']);
    expect(game.feed.entries.flatMap((each) => each.game?.terms.without.length ?? [])).toEqual([3, 3, 0]);
  });

  test('challengers play with the panelists, who swap, and a champion retires', () => {
    const queue = ['Ana', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => [name]);
    const fields = {
      panelists: ['Pat', 'Quin'],
      length: 'full',
      without: ['cashword', 'bonus'],
      season: 'Winter',
    };
    const game = planned('challengers', queue, fields, { rules: { championGames: 2 } });
    expect(win(game, 'Bo')).toEqual({ p1: 'Ana', p2: 'Pat', p3: 'Bo', p4: 'Quin' });
    expect(game.state.champion).toEqual({ seat: 'p3', wins: 1 });
    expect(game.view('stage').podiums.b.people.map(({ name }) => name)).toEqual(['Bo', 'Pat']);
    win(game, 'Bo');
    expect(game.draw).toEqual(['Ana v Bo', 'Cy v Bo', 'Di v Ed']);
  });
});

describe('the people', () => {
  test('someone alone borrows a partner who is out, until a latecomer joins them', () => {
    const game = planned('knockout', [...pairs(3), ['Odd']]);
    win(game, 'A1');
    expect(game.show.order.next.players).toMatchObject({ p3: 'Odd', p4: 'A2' });
    game.send({ type: 'latecomer', players: ['Late'] });
    expect(game.evening.games[1].teams[1]).toEqual(['Odd', 'Late']);
  });

  test('a substitute takes the place, in the middle of a game too', () => {
    const game = planned('knockout', pairs(4));
    game.send({ type: 'substitute', player: 'b3', name: 'Sub' }, 'start');
    expect(game.send({ type: 'substitute', player: 'A1', name: 'Mid' }).players.p1).toBe('Mid');
    expect(game.evening.games.map(({ teams }) => teams[0])).toEqual([['Mid', 'B1'], ['A3', 'Sub'], null]);
    expect(() => game.send({ type: 'substitute', player: 'B1', name: 'A2' })).toThrow('in this game already');
    expect(game.send({ type: 'substitute', player: 'B2', name: 'A4' }).players.p4).toBe('A4');
    expect(game.feed.teams[1].people).toEqual(['A2', 'B2']);
    expect(() => game.send({ type: 'no-show', players: ['B1'] })).toThrow('game that is on');
  });

  test('a corrected name follows into the bracket, from the Evening page or from Fix', () => {
    const game = planned('knockout', pairs(4));
    game.send({ type: 'rename-player', player: 'A3', name: 'Cleo' });
    win(game, 'A1');
    game.send(
      { type: 'correct', players: { p1: 'Ana' } },
      { type: 'rename-player', player: 'B1', name: 'Ben' },
    );
    expect(game.evening.games.map(({ teams }) => teams[0])).toEqual([
      ['Ana', 'Ben'],
      ['Cleo', 'B3'],
      ['Ana', 'Ben'],
    ]);
  });

  test.each([
    [
      'knockout',
      [
        ['Sam', 'Jo'],
        ['Al', ' sam'],
      ],
      {},
      'sam is named twice',
    ],
    ['knockout', [['Sam', 'Jo'], ['Al']], {}, 'four people'],
    ['knockout', pairs(33), {}, 'room for 32 teams'],
    ['round-robin', pairs(17), {}, 'room for 16 teams'],
    ['challengers', [['Sam'], ['Al']], {}, 'two panelists'],
    ['challengers', [['Sam'], ['Al']], { panelists: ['Al', 'Jo'] }, 'Al is named twice'],
  ])('an impossible %s is refused, and the open evening stays', (plan, teams, fields, why) => {
    const game = planned('knockout', pairs(4));
    expect(() => game.send(eveningOf(plan, teams, fields))).toThrow(why);
    expect(titles(game)).toContain('Semi-final 2');
  });
});
