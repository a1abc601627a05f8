import { expect, test } from 'vitest';
import { FORMATS, ruleSetOf } from '../../show/games/definitions.ts';
import { studio, times } from '../support/studio.ts';

const [SUPER_1984, PLUS_1979, PLUS_1981] = [
  'super-password-1984',
  'password-plus-1979',
  'password-plus-1981',
];

function started(format) {
  const game = studio();
  game.start(format);
  return game;
}

test.each([
  [SUPER_1984, ['100 p2', '200 p1', 'cashword 1000', '300 p4']],
  [PLUS_1979, ['100 p2', '100 p1', '200 p2']],
  [PLUS_1981, ['100 p2', '100 p1', '100 p2', '200 p1']],
])('%s has its own ladder, goal, Cashword and swap', (format, expected) => {
  const game = started(format);
  const rounds = [];
  while (game.settle().segment !== 'alphabetics') {
    const { segment, stake } = game.state;
    const giver = game
      .view('stage')
      .podiums.a.people.find(({ seat }) => game.view(seat).role === 'giver')?.seat;
    rounds.push(segment === 'cashword' ? `cashword ${stake}` : `${stake} ${giver}`);
    if (segment === 'cashword') game.send('illegal');
    else game.winRound('a');
  }
  expect(rounds).toEqual(expected);
  expect(game.state).toMatchObject({
    stake: 5000,
    cluesLeft: null,
    turn: { giver: format === PLUS_1979 ? 'p2' : 'p4' },
  });
});

test("1979: three turns each, and the last password's loser chooses pass or play", () => {
  const game = started(PLUS_1979);
  expect(game.state).toMatchObject({ awaiting: 'option', turn: { giver: 'p2' }, cluesLeft: 6 });
  expect(game.send('play', 'right', 'wrong')).toMatchObject({ awaiting: 'option', turn: { giver: 'p4' } });
  expect(game.send('pass')).toMatchObject({ awaiting: 'guess', turn: { giver: 'p2' } });
  game.send(...times(6, 'wrong'));
  expect(game.settle()).toMatchObject({ awaiting: 'option', turn: { giver: 'p2' }, word: 'P1W3' });
});

test("1981: the last password's winner chooses, and only their team tries after the fifth", () => {
  const game = started(PLUS_1981);
  expect(game.send('pass', 'right', 'wrong')).toMatchObject({
    awaiting: 'option',
    turn: { giver: 'p4' },
    cluesLeft: 4,
  });
  game.send(...times(3, ['play', 'right', 'wrong']).flat(), 'play', 'right');
  expect([game.state.turn.guesser, game.send('wrong').turn.guesser]).toEqual(['p3', 'p4']);
  game.send('wrong');
  expect(game.scene.phase).toBe('dead');
});

test('the 60 seconds cover the whole round, and a next confirms the end before money is paid', () => {
  const game = started(SUPER_1984);
  game.toAlphabetics();
  game.wait(40_000);
  expect(game.send('right', 'pass', ...times(30, 'wrong')).clock.remainingMs).toBe(20_000);
  expect(game.wait(20_000)).toMatchObject({
    awaiting: 'next',
    winnings: { a: 600 },
    pots: { jackpot: 5000 },
  });
  expect(game.send('in-time').winnings.a).toBe(600);
  expect(game.send('next')).toMatchObject({ winnings: { a: 800 }, pots: { jackpot: 10_000 } });
});

test.each([
  [PLUS_1979, 3000],
  [PLUS_1981, 6000],
])('%s: an illegal clue leaves the word open and shrinks the prize', (format, prize) => {
  const game = studio();
  game.wholeGame({ format });
  game.start(format);
  const before = game.toAlphabetics().winnings.a;
  expect(game.send('illegal', 'illegal')).toMatchObject({ word: 'ASET2', stake: prize });
  expect(game.send(...times(10, 'right'))).toMatchObject({
    winnings: { a: before + prize },
    pots: { jackpot: 5000 },
  });
});

test('1981 caps its jackpot and reigns at seven games; 1979 limits neither reign nor grows', () => {
  const game = studio();
  const play = (format) => times(11, format).map(() => game.wholeGame({ format }));
  const [late, early] = [play(PLUS_1981), play(PLUS_1979)];
  expect(late.map(({ pots }) => pots.jackpot).slice(7)).toEqual([45_000, 50_000, 50_000, 50_000]);
  expect(late.map(({ champion }) => champion?.wins).slice(5, 8)).toEqual([6, undefined, 1]);
  expect(early.at(-1)).toMatchObject({ pots: { jackpot: 5000 }, champion: { wins: 11 } });
  expect(game.start()).toMatchObject({ pots: { cashword: 2000, jackpot: 10_000 }, champion: null });
});

test.each(FORMATS.map((format) => [format, ruleSetOf(format)]))(
  '%s is possible as published, and its form shows every setting',
  (_, { game, rules }) => {
    expect(game.rulesSchema.parse(rules)).toEqual(rules);
    const fixed = rules.friendlyMatching ? ['unit', 'friendlyMatching'] : [];
    expect([...game.fields.map(({ key }) => key), ...fixed].sort()).toEqual(Object.keys(rules).sort());
  },
);
