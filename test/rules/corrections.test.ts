import { describe, expect, test } from 'vitest';
import { resultsOf } from '../evening/support.ts';
import { studio, times } from '../support/studio.ts';

const score = (score) => ({ type: 'correct', score });
const place = (game) => {
  const { revision: _, ...state } = game.state;
  const { scene, podiums } = game.view('stage');
  return { state, scene, podiums };
};
const paid = async (game) =>
  Object.fromEntries((await resultsOf(game)).payouts.map(({ name, amount }) => [name, amount]));

function inRoundTwo() {
  const game = studio();
  game.start();
  game.winRound('a');
  game.play('right', 'wrong', 'wrong');
  return game;
}

describe('a score corrected to the goal and back', () => {
  test.each([0, 1, 2, 3])('returns to the same clue after %i presses of Next', (presses) => {
    const game = inRoundTwo();
    const before = place(game);
    game.send(score({ b: 2000 }), ...times(presses, 'next'));
    const reopened = game.reopen();
    for (const each of [game, reopened]) each.send('resume', score({ b: 0 }));
    expect([place(game), place(reopened)]).toEqual([before, before]);
  });

  test('leaves Cashword to the winners of the round, and the swap until after it', () => {
    const game = inRoundTwo();
    game.send(score({ a: 2000 }), score({ a: 200 }));
    game.winRound('b');
    expect(game.settle()).toMatchObject({
      segment: 'cashword',
      turn: { giver: 'p4', guesser: 'p3' },
      score: { a: 200, b: 400 },
    });
  });

  test('can hand the win to the other side in one step', () => {
    const game = inRoundTwo();
    const before = place(game);
    game.send(score({ a: 2000 }));
    expect(game.send(score({ a: 200, b: 2000 })).winner).toBe('b');
    game.send(score({ b: 0 }));
    expect(place(game)).toEqual(before);
  });

  test('brings a game of Pass-Ackwords back, with its card and its clues', async () => {
    const game = studio();
    game.start('pass-ackwords');
    game.send({ type: 'pick', clue: 4 });
    const before = place(game);
    expect(game.send(score({ a: 5 })).segment).toBe('over');
    game.send(score({ a: 0 }));
    expect(place(game)).toEqual(before);
    expect((await resultsOf(game)).games).toMatchObject([{ outcome: 'playing' }]);
  });
});

describe('a late correction', () => {
  test('in Alphabetics leaves the round running, and is paid', async () => {
    const game = studio();
    game.start();
    game.toAlphabetics();
    const { word } = game.send('right');
    expect(game.send(score({ a: 1400, b: 400 }), { type: 'correct', players: { p1: 'Anna' } })).toMatchObject(
      {
        word,
        clock: { running: true },
      },
    );
    game.send('end-round', 'next');
    expect(await paid(game)).toEqual({ Anna: 1600, Cleo: 400 });
    expect(game.scene).toMatchObject({ name: 'Anna', total: 1600 });
  });

  test("after the game moves the payouts and the champion's total, and can be undone", async () => {
    const game = studio();
    game.wholeGame();
    game.wholeGame({ words: 2 });
    game.send(score({ a: 1000, b: 200 }));
    for (const each of [game, game.reopen()]) {
      expect(await paid(each)).toEqual({ Ana: 2600, Cleo: 200 });
      expect(each.view('host').standings['super-password'].champion).toMatchObject({ wins: 2, total: 2600 });
      expect([each.scene.total, (await resultsOf(each)).champions[0].total]).toEqual([2600, 2600]);
    }
    game.send('undo');
    expect(await paid(game)).toEqual({ Ana: 2800, Cleo: 0 });
  });

  test('does not throw away an Alphabetics that was fairly reached, or change its player', () => {
    const game = studio();
    game.start();
    game.toAlphabetics();
    expect(game.send('right', score({ a: 120 }))).toMatchObject({ segment: 'alphabetics', winner: 'a' });
    expect(() => game.send(score({ b: 1200 }))).toThrow(/change who won/);
  });

  test('reaches an abandoned game, but not the game before another rule set', async () => {
    const game = inRoundTwo();
    game.send('abandon', score({ b: 400 }));
    expect(await paid(game)).toEqual({ Ana: 200, Cleo: 400 });
    expect(() => game.send({ ...score({ b: 1 }), format: 'pass-ackwords' })).toThrow(/latest game was Super/);
  });

  test("changes the loser's cards in Pass-Ackwords", () => {
    const game = studio();
    game.start('pass-ackwords');
    expect(game.send(score({ a: 5 }), score({ b: 3 }))).toMatchObject({ winner: 'a', score: { a: 5, b: 3 } });
    expect(() => game.send(score({ a: 6 }))).toThrow(/more than 5 cards/);
  });
});

describe('abandoning in Alphabetics', () => {
  test('pays the words already won, as one step', async () => {
    const game = studio();
    game.start();
    game.toAlphabetics();
    expect(game.send(...times(3, 'right'), 'abandon')).toMatchObject({
      winnings: { a: 1800 },
      pots: { jackpot: 20_000 },
    });
    expect(await paid(game)).toMatchObject({ Ana: 1800 });
    expect(game.view('host').standings['super-password'].champion.total).toBe(1800);
    expect(game.send('undo')).toMatchObject({ awaiting: 'guess', winnings: { a: 1200 } });
  });

  test('before the clock has started is no attempt at the jackpot', () => {
    const game = studio();
    game.start();
    game.toAlphabetics();
    expect(game.send('undo', 'abandon').pots.jackpot).toBe(10_000);
  });
});
