import { describe, expect, test } from 'vitest';
import { payoutsOf } from '../../show/evening/standings.ts';
import { FORMATS, ruleSetOf } from '../../show/games/definitions.ts';
import { LENGTHS } from '../../show/wire/evening.ts';
import { eveningOf, PRODUCTION, pairs, planned, win } from './support.ts';

describe('the terms of a game', () => {
  test.each(FORMATS)('are possible rules of %s at every length, with or without each part', (format) => {
    const { game, rules } = ruleSetOf(format);
    const parts = Object.keys(game.optionalParts);
    const goals = LENGTHS.map((length) => {
      const tailored = [[], parts, ...parts.map((part) => [part])].flatMap((without) =>
        [true, false].map((teamsStay) =>
          game.rulesSchema.parse(game.tailor(rules, { length, without, teamsStay, explain: true })),
        ),
      );
      return tailored[0].goal;
    });
    expect(goals[0] < goals[1] && goals[1] < goals[2]).toBe(true);
    expect(goals[2]).toBe(rules.goal);
  });

  test('let only the final play for the pots, and crown no champion', () => {
    const game = planned('knockout', pairs(3), { length: 'full', final: { without: ['champions'] } });
    win(game, 'A2');
    expect(game.view('stage').podiums.b.people.map(({ name }) => name)).toEqual(['A2', 'B2']);
    expect(game.show.state.record.pots).toEqual([]);
    win(game, 'A2');
    expect(game.show.state.record.pots.map(({ pot }) => pot)).toEqual(['cashword', 'jackpot']);
    expect([game.state.champion, game.view('stage').caption]).toEqual([null, 'A2 and B2 win the game']);
  });

  test('leave the reigning champion as they were', () => {
    const game = planned('knockout', [
      ['Ana', 'Ben'],
      ['Cy', 'Di'],
    ]);
    game.send('end-evening');
    game.wholeGame();
    game.send(
      eveningOf('knockout', [
        ['Ana', 'Ben'],
        ['Cy', 'Di'],
      ]),
    );
    win(game, 'Cy');
    expect(game.state.champion).toEqual({ seat: 'p1', wins: 1 });
  });

  test('explain a game only the first time', () => {
    const game = planned('round-robin', pairs(3));
    const explained = game.draw.map(() => {
      win(game);
      return game.show.state.table.rules.howToPlay;
    });
    expect(explained).toEqual([true, false, false]);
  });
});

test('a named prize is announced in place of the pot, and is never money to pay', () => {
  const prize = (name) => ({ name, picture: null });
  const production = {
    ...PRODUCTION,
    prizes: { cashword: prize('a hamper'), game: prize('a mug'), evening: prize('the cup') },
    sponsors: [{ id: 's', name: 'Acme', logo: null, presents: ['cashword'] }],
  };
  const game = planned('knockout', pairs(2), { without: ['bonus', 'champions'] }, { production });
  game.start('super-password', {});
  expect(game.view('stage').presentedBy).toBeUndefined();
  production.prizes = { ...production.prizes, jackpot: prize('a car') };
  expect(game.view('stage').playingFor).toEqual({ cashword: 'a hamper', game: 'a mug', evening: 'the cup' });
  game.winRound('a');
  game.send('next', 'next');
  expect(game.view('host').desk.say).toBe('A1, this Cashword is for a hamper. Ready, B1? Presented by Acme.');
  game.play('right');
  game.settle();
  expect(game.view('host').desk.say).toBe('The game goes to A1 and B1! The prize: a mug!');
  expect(payoutsOf([game.show.state.record])[0]).toMatchObject({
    name: 'A1',
    partner: 'B1',
    amount: 200,
    prizes: 'the cup; a mug; a hamper',
  });
  game.send('next');
  expect(game.view('host').desk.say).toBe(
    'In second place: A2 and B2. Tonight’s title goes to A1 and B1! The prize: the cup!',
  );
});

test('a sponsor of the puzzles is not billed over another round’s rules', () => {
  const sponsors = [{ id: 's', name: 'Acme', logo: null, presents: ['puzzle'] }];
  const game = planned(
    'knockout',
    pairs(2),
    { without: ['cashword'] },
    { production: { ...PRODUCTION, sponsors } },
  );
  game.start('super-password', {});
  expect(game.view('stage').presentedBy.name).toBe('Acme');
  game.winRound('a');
  game.send('next', 'next');
  expect([game.scene.kind, game.view('stage').presentedBy]).toEqual(['how-to-play', undefined]);
});

test('all ten for a named prize still score their words', () => {
  const production = { ...PRODUCTION, prizes: { jackpot: { name: 'a holiday', picture: null } } };
  const game = planned('knockout', pairs(2), { without: ['cashword', 'champions'] }, { production });
  win(game);
  expect([game.state.winnings.a, game.state.pots.jackpot]).toEqual([200 + 10 * 200, 10_000]);
});
