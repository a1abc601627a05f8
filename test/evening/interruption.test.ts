import { expect, test } from 'vitest';
import { essence } from '../engine/random-show.ts';
import { studio } from '../support/studio.ts';

const ON = { type: 'buzz-in', on: true };
const OFF = { type: 'buzz-in', on: false };
const rule = (type, player) => ({ type, player });
const tallies = (game) => game.scene.players.map(({ tally }) => tally);
const log = (game) => game.view('host').log.map(({ text, undone }) => (undone ? `(${text})` : text));

function inPuzzle() {
  const game = studio();
  game.start();
  game.send('wrong', 'wrong', 'undo');
  return game;
}

test('the buzz-in round has its own rulings, undo and log, and gives the game back untouched', () => {
  const game = inPuzzle();
  const behind = () => [essence(game), log(game), game.view('host').offers, new Map(game.archive.files)];
  const before = behind();
  game.send(ON, rule('wrong', 'p1'), rule('right', 'p3'), rule('right', 'p2'), 'undo');
  expect(tallies(game)).toEqual([0, 0, 1, 0]);
  expect(log(game)).toEqual([
    'The buzz-in round began',
    'Wrong: Ana missed',
    'Right: a point to Cleo',
    '(Right: a point to Ben)',
    'Undo',
  ]);
  game.send('redo');
  expect(tallies(game)).toEqual([0, 1, 1, 0]);
  game.send(OFF);
  expect(behind()).toEqual(before);
});

test('neither a ruling, an undo nor a redo can reach the game behind it', () => {
  const game = inPuzzle();
  const files = new Map(game.archive.files);
  game.send(ON, rule('right', 'p1'), 'undo', 'redo');
  for (const ruling of ['right', 'wrong', 'close', 'illegal', 'pass', 'clue'])
    expect(() => game.send(ruling)).toThrow(/has the stage/);
  expect(() => game.send('redo')).toThrow(/nothing to redo/);
  game.send('undo');
  expect(() => game.send('undo')).toThrow(/nothing to undo/);
  expect(game.archive.files).toEqual(files);
});

test('it refuses a ruling while it is off, and one on somebody who is not in it', () => {
  const game = studio();
  expect(() => game.send(rule('right', 'p1'))).toThrow(/is not on/);
  game.send(ON);
  expect(() => game.send(rule('right', 'b5'))).toThrow(/not in the buzz-in round/);
  expect(log(game)).toEqual(['The buzz-in round began']);
});

test('switching it on twice is one step, and loses no redo', () => {
  const game = studio();
  game.send(OFF, ON, rule('right', 'p1'), 'undo', ON, 'redo');
  expect(tallies(game)).toEqual([1, 0, 0, 0]);
  expect(game.state.revision).toBe(4);
});

test('it survives a restart, with its names, tallies, log and undo', () => {
  const first = inPuzzle();
  first.send({ type: 'buzz-in-size', players: 5 }, { type: 'buzz-in-name', player: 'b5', name: 'Hana' });
  first.send(ON, rule('right', 'b5'), OFF, ON, rule('right', 'b5'), rule('right', 'p1'), 'undo');
  const game = first.reopen();
  expect(game.view('host')).toEqual(first.view('host'));
  expect(game.scene.players.at(-1)).toMatchObject({ name: 'Hana', tally: 2 });
  game.send('undo');
  expect(tallies(game)).toEqual([0, 0, 0, 0, 1]);
  expect(game.quizArchive.reports).toEqual([]);
});

test('it ends when the game goes on, and not for a correction', () => {
  const game = studio();
  game.send('start', ON, { type: 'correct', players: { p1: 'Anna' } });
  expect(game.scene.players[0].name).toBe('Anna');
  game.send('next');
  expect(game.scene.kind).toBe('introductions');
});

test('a clock cannot run out behind it, and resuming the clock ends it', () => {
  const game = studio();
  game.start();
  game.toAlphabetics();
  game.wait(4000);
  game.send(ON);
  expect(game.wait(60_000)).toMatchObject({ word: 'ASET1', clock: { remainingMs: 26_000, running: false } });
  game.send('resume');
  expect([game.scene.kind, game.wait(1000).clock.remainingMs]).toEqual(['alphabetics', 25_000]);
});

test('ending it releases the clock that it held, but not one that the host had paused', () => {
  const game = studio();
  game.start();
  game.toAlphabetics();
  expect(game.send(ON, OFF).clock.running).toBe(true);
  expect(game.send(ON, 'end-round').paused).toBe(false);
  expect(game.send('undo', 'pause', ON, OFF).clock.running).toBe(false);
});
