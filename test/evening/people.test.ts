import { describe, expect, test } from 'vitest';
import { devicesFollow } from '../../show/evening/people.ts';
import { PLAYERS, studio } from '../support/studio.ts';
import { resultsOf } from './support.ts';

const correct = (players, fields) => ({ type: 'correct', players, ...fields });

/** A studio whose line-up is kept as the server keeps it. */
function evening() {
  const lineup = { format: 'super-password', players: PLAYERS, kept: null };
  const game = studio({ lineup });
  const it = {
    game,
    start(fields = {}) {
      game.wait(1000);
      game.send({ type: 'start', ...fields });
      const { format, players, people, startedAt } = game.show.state.record;
      Object.assign(lineup, { format, players, kept: { startedAt, people: { ...people } } });
      return game.state;
    },
    /** The winner is paid 1,200. */
    finish(team = 'a') {
      game.toAlphabetics(team);
      game.send('end-round');
      return game.settle();
    },
    play: (team, fields) => it.start(fields) && it.finish(team),
    type(seat, name) {
      lineup.players = { ...lineup.players, [seat]: name };
      delete lineup.kept?.people[seat];
    },
    next: () => game.show.order.next,
    champion: (format = 'super-password') => game.view('host').standings[format].champion,
    /** After a restart, so that it is what the journal holds. */
    async standings() {
      const { payouts, champions } = await resultsOf(game.reopen());
      return {
        paid: payouts.map(({ name, games, amount }) => `${name} ${games} ${amount}`),
        runs: champions.map(({ name, wins, status }) => `${name} ${wins} ${status}`),
      };
    },
  };
  return it;
}

describe('correcting a name', () => {
  test.each(['during', 'after'])("%s a champion's second game keeps one payout and one run", async (when) => {
    const { game, start, finish, play, next, champion, standings } = evening();
    play();
    start();
    if (when === 'after') finish();
    game.send(correct({ p1: 'Anna' }));
    if (when === 'during') finish();
    expect([champion().name, next().players.p1]).toEqual(['Anna', 'Anna']);
    play();
    expect(await standings()).toEqual({ paid: ['Anna 3 3600', 'Cleo 3 0'], runs: ['Anna 3 reigning'] });
  });

  test('in one game renames the champion of another', async () => {
    const { game, start, play, champion, standings } = evening();
    play();
    start({ format: 'pass-ackwords' });
    game.send(correct({ p1: 'Anna' }));
    expect(champion().name).toBe('Anna');
    expect(await standings()).toEqual({ paid: ['Anna 1 1200', 'Cleo 1 0'], runs: ['Anna 1 reigning'] });
  });

  test("of a champion renames them in another format's game that is on", () => {
    const { game, start, play } = evening();
    play();
    start({ format: 'pass-ackwords' });
    expect(game.send(correct({ p1: 'Anna' }, { format: 'super-password' })).players.p1).toBe('Anna');
  });

  test('to that of an earlier player joins their payouts, and gives them back their run', async () => {
    const { game, start, finish, play, standings } = evening();
    play();
    start({ players: { p1: 'Aan' } });
    game.send(correct({ p1: 'Ana' }));
    finish();
    expect(await standings()).toEqual({ paid: ['Ana 2 2400', 'Cleo 2 0'], runs: ['Ana 2 reigning'] });
  });

  test('to that of a former opponent seats that opponent, who inherits nothing', async () => {
    const { game, start, finish, play, standings } = evening();
    play();
    start({ players: { p3: 'Eli' } });
    game.send(correct({ p1: 'Cleo' }));
    finish();
    expect(await standings()).toEqual({
      paid: ['Ana 1 1200', 'Cleo 2 1200', 'Eli 1 0'],
      runs: ['Ana 1 retired', 'Cleo 1 reigning'],
    });
  });

  test.each(['the game', "another format's"])(
    "to a former opponent's after %s makes namesakes, and joins nothing",
    async (after) => {
      const { game, start, play, standings } = evening();
      play();
      play('a', { players: { p3: 'Eli' } });
      if (after !== 'the game') {
        start({ format: 'pass-ackwords' });
        game.send('abandon');
      }
      game.send(correct({ p1: 'Cleo' }, { format: 'super-password' }));
      expect((await standings()).paid).toEqual(['Cleo 2 2400', 'Cleo 1 0', 'Eli 1 0']);
    },
  );

  test('and undoing it leaves the old name everywhere, in the next game too', async () => {
    const { game, start, finish, play, next, standings } = evening();
    start();
    game.send(correct({ p2: 'Benny', p1: 'Anna' }));
    expect(next().players).toMatchObject({ p1: 'Anna', p2: 'Benny' });
    game.send('undo');
    finish();
    expect(play().players).toEqual(PLAYERS);
    expect(await standings()).toEqual({ paid: ['Ana 2 2400', 'Cleo 2 0'], runs: ['Ana 2 reigning'] });
  });

  test('stays undone when undo has come back to it from the next game', () => {
    const { game, start, play } = evening();
    play();
    game.send(correct({ p1: 'Anna', p2: 'Benny' }));
    expect(start().players).toMatchObject({ p1: 'Anna', p2: 'Benny' });
    game.send('undo', 'undo');
    expect(start().players).toEqual(PLAYERS);
  });

  test('does not overrule what the host has typed for the next game', () => {
    const { game, start, type, next } = evening();
    start();
    type('p2', 'Eli');
    game.send(correct({ p2: 'Benny', p4: 'Devi' }));
    expect(next().players).toEqual({ ...PLAYERS, p2: 'Eli', p4: 'Devi' });
  });

  test('that was typed in the wrong seat moves the win with the money, even after the game', async () => {
    const { game, play, champion, standings } = evening();
    play();
    game.send(correct({ p1: 'Cleo', p3: 'Ana' }));
    expect(champion()).toEqual({ seat: 'p1', name: 'Cleo', wins: 1, total: 1200 });
    expect(await standings()).toEqual({ paid: ['Cleo 1 1200', 'Ana 1 0'], runs: ['Cleo 1 reigning'] });
  });
});

describe("a new person in the champion's seat", () => {
  test('starts a run of their own', async () => {
    const { start, finish, play, champion, standings } = evening();
    play();
    expect(start({ players: { p1: 'Eli' } }).champion).toBeNull();
    finish();
    expect(champion()).toEqual({ seat: 'p1', name: 'Eli', wins: 1, total: 1200 });
    expect((await standings()).runs).toEqual(['Ana 1 retired', 'Eli 1 reigning']);
  });

  test('leaves the champion reigning if nobody wins', () => {
    const { game, start, play, champion } = evening();
    play();
    start({ players: { p1: 'Eli' } });
    game.send('abandon');
    expect(champion()).toMatchObject({ name: 'Ana', wins: 1 });
  });

  test('who replaces them during a game takes neither their run nor their earlier money', async () => {
    const { game, start, finish, play, standings } = evening();
    play();
    start();
    expect(game.send(correct({ p1: 'Eli' }, { replace: true })).champion).toBeNull();
    finish();
    expect(await standings()).toEqual({
      paid: ['Ana 1 1200', 'Eli 1 1200', 'Cleo 2 0'],
      runs: ['Ana 1 retired', 'Eli 1 reigning'],
    });
    expect(() => game.send(correct({ p1: 'Fay' }, { replace: true }))).toThrow(/only during their game/);
  });

  test('is someone else when they have the name that the champion was corrected from', async () => {
    const { game, play, standings } = evening();
    play();
    game.send(correct({ p1: 'Anna' }));
    play('a', { players: { p1: 'Ana' } });
    expect((await standings()).runs).toEqual(['Anna 1 retired', 'Ana 1 reigning']);
  });
});

test('a champion who changes seats keeps their run, and does not sit twice', async () => {
  const { start, finish, play, standings } = evening();
  play();
  expect(start({ players: { p3: 'ana' } })).toMatchObject({
    players: { p1: 'Cleo', p3: 'ana' },
    champion: { seat: 'p3', wins: 1 },
  });
  expect(finish('b').champion).toEqual({ seat: 'p3', wins: 2 });
  expect(await standings()).toEqual({ paid: ['Ana 2 2400', 'Cleo 2 0'], runs: ['ana 2 reigning'] });
});

test('namesakes are paid apart from game to game, and correcting one leaves the other', async () => {
  const { game, play, standings } = evening();
  play('b', { players: { p1: 'Sam', p3: 'Sam' } });
  play('b');
  play('a');
  game.send(correct({ p3: 'Sam B' }));
  expect(await standings()).toEqual({
    paid: ['Sam B 3 2400', 'Sam 3 1200'],
    runs: ['Sam B 2 beaten', 'Sam 1 reigning'],
  });
});

describe('the running order', () => {
  test('has a game on only while it is played, and the next is what the host has set up', () => {
    const { game, start, finish, type, next } = evening();
    const { show } = game;
    const { people } = next();
    const first = { format: 'super-password', players: PLAYERS, people };
    expect(show.order).toEqual({ on: null, next: first, seated: first, single: first, inEvening: false });
    start();
    type('p3', 'Eli');
    expect(show.order).toMatchObject({ on: { players: PLAYERS, people }, next: { players: { p3: 'Eli' } } });
    finish();
    expect(show.order).toMatchObject({
      on: null,
      seated: { players: { p3: 'Eli' } },
      next: { players: { p3: 'Eli' } },
    });
    const promised = next();
    start();
    expect(show.order.on).toMatchObject(promised);
    expect(Object.values(people)).not.toContain(promised.people.p3);
  });

  test('seats the champion, once, whatever the line-up says', () => {
    const { play, type, next } = evening();
    play('b');
    type('p3', 'Eli');
    type('p2', 'Cleo');
    expect(next().players).toEqual({ ...PLAYERS, p2: 'Eli' });
  });
});

describe('devices', () => {
  const PLACES = ['p1', 'p2', 'p3', 'p4'];
  const holds = { p1: 'ana', p2: 'ben', p3: 'cleo', p4: 'dev' };

  test.each([
    ['stay when nobody moves', {}, {}],
    ['go with two people who change seats', { p1: 'cleo', p3: 'ana' }, { p1: 'p3', p3: 'p1' }],
    ['stay for a newcomer', { p2: 'eli' }, {}],
    ['pass to a newcomer from whoever left', { p1: 'eli', p3: 'ana' }, { p1: 'p3', p3: 'p1' }],
    ['go round with three', { p1: 'ben', p2: 'cleo', p3: 'ana' }, { p1: 'p3', p2: 'p1', p3: 'p2' }],
  ])('%s', (_, changes, moves) => {
    const places = { ...holds, ...changes };
    expect(devicesFollow(PLACES, holds, places)).toEqual({
      moves: { ...Object.fromEntries(PLACES.map((place) => [place, place])), ...moves },
      holds: places,
    });
  });
});
