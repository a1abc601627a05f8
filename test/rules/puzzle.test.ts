import { describe, expect, test } from 'vitest';
import { ILLEGAL_KINDS } from '../../show/wire/terms.ts';
import { judge, studio, times } from '../support/studio.ts';

await judge.ready();

const started = (rules = {}) => {
  const game = studio({ rules });
  game.start();
  return game;
};
const UNGUESSED = times(4, 'wrong');
/** Four passwords guessed, each with a wrong try at the puzzle. */
const TO_FIFTH = times(4, ['right', 'wrong']).flat();

describe('a round is one puzzle', () => {
  test('1: panelists give in odd rounds, contestants in even ones', () => {
    const game = started({ goal: 10_000, swapAfter: null, cashwordAfter: null });
    const givers = [1, 2, 3, 4, 5].map(() => {
      const { giver } = game.settle().turn;
      game.winRound('a');
      return giver;
    });
    expect(givers).toEqual(['p2', 'p1', 'p2', 'p1', 'p2']);
  });

  test('2: both givers see the current password, and nothing further', () => {
    const game = started();
    for (const giver of ['p2', 'p4']) {
      expect(game.view(giver).secret.word).toBe('P1W1');
      expect(JSON.stringify(game.view(giver))).not.toMatch(/P1W[2-5]|ANSWER|SPARE/);
    }
    for (const guesser of ['p1', 'p3'])
      expect(game.view(guesser)).toMatchObject({ role: 'guesser', secret: null });
  });

  test('3: the teams alternate for two turns each', () => {
    const game = started();
    const turns = UNGUESSED.map(() => {
      const { turn, cluesLeft } = game.state;
      game.send('wrong');
      return `${turn.giver}>${turn.guesser} ${cluesLeft}`;
    });
    expect(turns).toEqual(['p2>p1 4', 'p4>p3 3', 'p2>p1 2', 'p4>p3 1']);
    expect(game.settle()).toMatchObject({ word: 'P1W2', cluesLeft: 4 });
  });

  test('3: a close guess earns one more try, free', () => {
    const game = started();
    expect(game.send('close')).toMatchObject({ cluesLeft: 4, turn: { guesser: 'p1' } });
    expect(() => game.send('close')).toThrow(/not possible/);
    expect(game.send('wrong', 'close')).toMatchObject({ cluesLeft: 3, turn: { guesser: 'p3' } });
  });

  test('3: an announced clue is counted once', () => {
    expect(started().send({ type: 'clue', text: 'Hint' }, 'clue', 'close', 'wrong').cluesLeft).toBe(3);
  });

  test('4: the team that got the last password opens the next, across puzzles and rounds', () => {
    const game = started();
    expect(game.send('wrong', 'right', 'wrong').turn).toEqual({ giver: 'p4', guesser: 'p3' });
    game.send('right', 'right');
    expect(game.settle()).toMatchObject({ round: 2, turn: { giver: 'p3', guesser: 'p4' } });
  });

  test('4: after an unguessed password the same team opens', () => {
    const game = started();
    game.send('wrong', 'right', 'wrong', ...UNGUESSED);
    expect(game.settle().turn.guesser).toBe('p3');
  });

  test('4: the first password goes to a draw, the challenger, or whom the host names', () => {
    expect(studio({ random: 0.1 }).start('super-password', {}).turn.guesser).toBe('p1');
    expect(studio({ random: 0.9 }).start('super-password', {}).turn.guesser).toBe('p3');
    for (const [firstPassword, guesser] of [
      ['challenger', 'p3'],
      ['draw', 'p1'],
    ]) {
      const game = studio({ random: 0.1, rules: { firstPassword } });
      game.wholeGame({ team: 'a' });
      expect(game.start('super-password', {}).turn.guesser).toBe(guesser);
    }
    const named = studio();
    named.send('start', { type: 'first', team: 'b' });
    expect(named.settle().turn.guesser).toBe('p3');
  });

  test('5: every finished password goes on the board, and pays nothing', () => {
    const game = started();
    game.send('right', 'wrong', ...UNGUESSED);
    expect(game.scene.slots.map(({ word, state }) => `${word} ${state}`)).toEqual([
      'P1W1 guessed',
      'P1W2 missed',
      ...times(3, 'null waiting'),
    ]);
    expect(game.state.winnings).toEqual({ a: 0, b: 0 });
  });

  test('6: the guesser has one try at the puzzle, and nobody tries after an unguessed password', () => {
    const game = started();
    expect(game.send('wrong', 'right')).toMatchObject({ awaiting: 'solve', turn: { guesser: 'p3' } });
    expect(game.send('wrong')).toMatchObject({ awaiting: 'guess', word: 'P1W2' });
    game.send(...UNGUESSED);
    expect(game.settle()).toMatchObject({ awaiting: 'guess', word: 'P1W3' });
  });

  test.each([
    ['a', ['right'], ['p1', 'p2', 'p3', 'p4']],
    ['b', ['wrong', 'right'], ['p3', 'p4', 'p1', 'p2']],
  ])('7: after team %s gets the fifth password, four people try in order', (_, fifth, order) => {
    for (const [misses, solver] of order.entries()) {
      const game = started();
      expect(game.send(...TO_FIFTH, ...fifth, ...times(misses, 'wrong'))).toMatchObject({
        awaiting: 'solve',
        turn: { guesser: solver },
      });
      expect(game.send('right').score).toEqual(solver < 'p3' ? { a: 200, b: 0 } : { a: 0, b: 200 });
    }
  });

  test('7: whoever solves it, the next round is opened by the team that got the last password', () => {
    const game = started();
    game.send(...TO_FIFTH, 'right', 'wrong', 'wrong', 'right');
    expect(game.settle()).toMatchObject({ score: { b: 200 }, turn: { giver: 'p1' } });
  });

  test.each([
    ['the fifth password is unguessed', UNGUESSED],
    ['all four tries miss', ['right', ...times(4, 'wrong')]],
  ])('8: when %s, the answer is shown and the round is replayed', (_, ending) => {
    const game = started();
    game.send(...TO_FIFTH, ...ending);
    expect(game.scene).toMatchObject({ phase: 'dead', answer: 'ANSWER1' });
    expect(game.settle()).toMatchObject({ round: 1, stake: 200, word: 'P2W1', turn: { giver: 'p2' } });
  });

  test('8: a setting moves on to the next round instead', () => {
    const game = started({ deadPuzzle: 'next-round' });
    game.send(...TO_FIFTH, ...UNGUESSED);
    expect(game.settle()).toMatchObject({
      round: 2,
      stake: 400,
      score: { a: 0, b: 0 },
      turn: { giver: 'p1' },
    });
  });

  test('9: solving wins the round and shows the unplayed passwords', () => {
    const game = started();
    expect(game.send('right', 'right')).toMatchObject({
      score: { a: 200, b: 0 },
      winnings: { a: 200, b: 0 },
    });
    expect(game.scene.slots.at(-1)).toMatchObject({ word: 'P1W5', state: 'unplayed' });
  });
});

describe('illegal clues', () => {
  test.each(ILLEGAL_KINDS.filter((kind) => kind !== 'giveaway'))('%s is exactly like a miss', (kind) => {
    expect(started().send({ type: 'illegal', kind })).toEqual(started().send('wrong'));
  });

  test("a giveaway counts as guessed by the other team's guesser", () => {
    const game = started();
    expect(game.send({ type: 'illegal', kind: 'giveaway' })).toMatchObject({
      awaiting: 'solve',
      turn: { guesser: 'p3' },
    });
    expect(game.send('wrong').turn.giver).toBe('p4');
  });

  test('the penalties are a setting', () => {
    const game = started({ 'penalty-other': 'password', 'penalty-giveaway': 'turn' });
    expect(game.send({ type: 'illegal', kind: 'giveaway' }).cluesLeft).toBe(3);
    expect(game.send('illegal')).toMatchObject({ awaiting: 'solve', turn: { guesser: 'p1' } });
  });
});

test('in the steal race, the other team races for a single try', () => {
  const game = started({ stealRace: true });
  expect(game.send(...TO_FIFTH, 'right', 'wrong', 'wrong').awaiting).toBe('buzz');
  expect(() => game.send({ type: 'buzzed', seat: 'p1' })).toThrow(/not possible/);
  expect(game.send({ type: 'buzzed', seat: 'p4' })).toMatchObject({
    awaiting: 'solve',
    turn: { guesser: 'p4' },
  });
  expect(game.send('right').score).toEqual({ a: 0, b: 200 });
  game.send('undo', 'wrong');
  expect(game.scene.phase).toBe('dead');
});

test('in the toss-up, a wrong answer locks that player out until the next clue, and a right one opens the game', () => {
  const game = studio();
  expect(game.send('start', 'toss-up', 'next')).toMatchObject({ segment: 'toss-up', awaiting: 'buzz' });
  game.send({ type: 'buzzed', seat: 'p1' }, 'wrong');
  expect(game.scene).toMatchObject({ clues: ['K1C1'], lockedOut: ['p1'], answer: null });
  expect(() => game.send({ type: 'buzzed', seat: 'p1' })).toThrow(/not possible/);
  game.send({ type: 'buzzed', seat: 'p3' }, 'wrong', 'next');
  expect(game.scene).toMatchObject({ clues: ['K1C1', 'K1C2'], lockedOut: [] });
  game.send({ type: 'buzzed', seat: 'p3' }, 'right');
  expect(game.settle()).toMatchObject({ segment: 'puzzle', turn: { guesser: 'p3' } });
});

test('a toss-up that the rules ask for is skipped when the host names a team', () => {
  const rules = { firstPassword: 'toss-up' };
  expect(studio({ rules }).start('super-password', {}).segment).toBe('toss-up');
  expect(studio({ rules }).start('super-password', { first: 'b' }).turn.guesser).toBe('p3');
});
