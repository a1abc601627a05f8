import { describe, expect, test } from 'vitest';
import { studio, times } from '../support/studio.ts';

const FORMAT = 'password-1961';

function started(rules = {}) {
  const game = studio({ rules });
  game.start(FORMAT);
  return game;
}

/** Team a takes three words, and the clock starts. */
function inLightning(rules) {
  const game = started(rules);
  game.play('right', 'wrong', 'right', 'wrong', 'right');
  expect(game.settle()).toMatchObject({ segment: 'lightning', winner: 'a', score: { a: 28, b: 0 } });
  return game;
}

describe('a word', () => {
  test('is given by the panelists, who both see it, and roles change with every word', () => {
    const game = started();
    expect(game.state).toMatchObject({
      segment: 'word',
      round: 1,
      stake: 10,
      cluesLeft: 10,
      word: 'WORD1X',
      turn: { giver: 'p2', guesser: 'p1' },
    });
    const seeing = () => ['p1', 'p2', 'p3', 'p4'].filter((seat) => game.view(seat).secret);
    expect(seeing()).toEqual(['p2', 'p4']);
    game.send('right');
    expect(game.settle()).toMatchObject({ round: 2, turn: { giver: 'p3', guesser: 'p4' } });
    expect(seeing()).toEqual(['p1', 'p3']);
  });

  test('is worth one less for each turn used, and ends after ten', () => {
    const game = started();
    expect(game.send('wrong', 'illegal', 'wrong')).toMatchObject({
      stake: 7,
      cluesLeft: 7,
      turn: { giver: 'p4' },
    });
    expect(game.send('right').score).toEqual({ a: 0, b: 7 });
    expect(game.play(...times(9, 'wrong'))).toMatchObject({ stake: 1, cluesLeft: 1 });
    expect(game.send('wrong')).toMatchObject({ awaiting: 'next', score: { a: 0, b: 7 } });
    expect(game.scene.word).toBe('WORD2X');
  });

  test('allows one close guess for each clue', () => {
    const game = started();
    expect(game.send('close')).toMatchObject({ stake: 10, turn: { guesser: 'p1' } });
    expect(() => game.send('close')).toThrow('has had it');
    expect(game.send('wrong', 'close', 'right').score).toEqual({ a: 0, b: 9 });
  });

  test('that is given away scores nothing, and one swapped for a spare starts again', () => {
    const game = started();
    expect(game.send({ type: 'illegal', kind: 'giveaway' })).toMatchObject({
      awaiting: 'next',
      score: { a: 0, b: 0 },
    });
    expect(game.play('wrong', 'spare')).toMatchObject({ round: 2, stake: 10, word: 'WORD3X' });
  });

  test.each([
    ['the team that is behind', ['right'], 'b'],
    ['the team that is still behind', ['right', 'wrong', 'wrong', 'right'], 'b'],
    ['the team that did not get the last, when level', ['right', 'right'], 'a'],
    ['the team that did not open the last, when nobody got it', times(10, 'wrong'), 'b'],
  ])('is opened by %s', (_, rulings, team) => {
    const game = started();
    game.play(...rulings);
    expect(['p1', 'p2'].includes(game.settle().turn.giver) ? 'a' : 'b').toBe(team);
  });
});

describe('the Lightning Round', () => {
  test('pays for each word, shows the giver one at a time, and stays on a word that is missed', () => {
    const game = inLightning();
    expect(game.state).toMatchObject({
      cluesLeft: null,
      word: 'WORD4X',
      clock: { remainingMs: 60_000 },
      turn: { giver: 'p2', guesser: 'p1' },
    });
    expect(JSON.stringify(game.view('p2'))).not.toContain('WORD5X');
    expect(game.send('wrong', 'wrong').word).toBe('WORD4X');
    game.send(...times(5, 'right'));
    expect(game.settle()).toMatchObject({ segment: 'over', winnings: { a: 350, b: 0 } });
  });

  test('never returns to a word that was passed, or lost to an illegal clue', () => {
    const game = inLightning();
    expect(game.send('pass', 'illegal', 'right', 'right').word).toBe('WORD8X');
    expect(game.send('right')).toMatchObject({ awaiting: 'next', winnings: { a: 250 } });
  });

  test('refuses a late ruling, but lets the host say that it was in time', () => {
    const game = inLightning();
    game.send('right');
    game.wait(61_000);
    expect(() => game.send('right')).toThrow();
    game.send('in-time');
    expect(game.settle().winnings.a).toBe(200);
  });

  test('is undone and recovered with the same words', () => {
    const game = inLightning();
    expect(game.send('right', 'right', 'undo').word).toBe('WORD5X');
    const recovered = game.reopen();
    expect(recovered.send('resume', 'right').word).toBe('WORD6X');
  });
});

test('every number is a setting, the Lightning Round can be left out, and nobody becomes champion', () => {
  const game = started({ wordValue: 6, fall: 2, goal: 4, prize: 7, lightning: false });
  expect(game.send('wrong')).toMatchObject({ stake: 4, cluesLeft: 2 });
  game.send('right');
  expect(game.settle()).toMatchObject({
    segment: 'over',
    winner: 'b',
    winnings: { a: 0, b: 7 },
    champion: null,
  });

  const short = inLightning({ lightningWords: 2, seconds: 20, perWord: 5 });
  expect(short.state.clock.remainingMs).toBe(20_000);
  expect(short.send('right', 'right').winnings.a).toBe(110);
});
