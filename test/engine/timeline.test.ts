import { describe, expect, test } from 'vitest';
import { MemoryArchive } from '../../show/engine/journal/archive.ts';
import { material, studio, times } from '../support/studio.ts';

function inAlphabetics() {
  const game = studio();
  game.start();
  game.toAlphabetics();
  return game;
}

describe('the clock', () => {
  test('pause holds it, and rulings still work without releasing it', () => {
    const game = inAlphabetics();
    game.wait(4000);
    const { revision } = game.state;
    game.send('pause');
    expect(game.wait(60_000)).toMatchObject({
      revision,
      paused: true,
      clock: { remainingMs: 26_000, running: false },
    });
    expect(game.send('right').clock).toEqual({ remainingMs: 30_000, running: false });
    game.send('resume');
    expect(game.wait(1000).clock).toEqual({ remainingMs: 29_000, running: true });
  });

  test('undo winds it back and holds it, and the next ruling releases it', () => {
    const game = inAlphabetics();
    game.wait(12_000);
    game.send('right');
    game.wait(5000);
    game.send('undo');
    expect(game.wait(60_000)).toMatchObject({ word: 'ASET1', paused: true, clock: { remainingMs: 18_000 } });
    expect(game.send('wrong')).toMatchObject({
      paused: false,
      clock: { remainingMs: 18_000, running: true },
    });
  });

  test('undoing a time-out goes back to the event before it', () => {
    const game = inAlphabetics();
    game.wait(10_000);
    game.send('wrong');
    game.wait(21_000);
    expect(game.send('undo')).toMatchObject({
      word: 'ASET1',
      cluesLeft: 24,
      clock: { remainingMs: 20_000, running: false },
    });
  });

  test('undo holds nothing where no clock is live', () => {
    expect(inAlphabetics().send('undo')).toMatchObject({ clock: null, paused: false });
  });

  test('after a crash it is held, within a second of where it was', () => {
    const game = inAlphabetics();
    game.wait(7500);
    expect(game.reopen().wait(60_000)).toMatchObject({
      paused: true,
      clock: { remainingMs: 23_000, running: false },
    });
  });

  test('a computer that sleeps wakes with it held where it was', () => {
    const game = inAlphabetics();
    game.wait(7000);
    expect(game.sleep(3_600_000)).toMatchObject({
      word: 'ASET1',
      paused: true,
      clock: { remainingMs: 23_000 },
    });
  });
});

describe('across games', () => {
  test('undo goes back past the end of a game and takes back its jackpot, even after a restart', () => {
    const first = studio();
    first.wholeGame();
    first.wholeGame({ words: 10 });
    first.send('start');
    const game = first.reopen();
    expect(game.send('undo')).toMatchObject({ segment: 'over', champion: { wins: 2 } });
    expect(game.send('undo', 'undo')).toMatchObject({
      word: 'JSET2',
      pots: { jackpot: 20_000 },
      winnings: { a: 1200 },
      champion: { wins: 1 },
    });
    expect(game.reopen().send(...times(3, 'redo'))).toMatchObject({
      segment: 'puzzle',
      pots: { jackpot: 10_000 },
      champion: { wins: 2 },
    });
  });

  test('results list each game once, whatever was undone on the way', async () => {
    const game = studio();
    game.wholeGame({ words: 2 });
    game.send('start', 'undo', 'undo', 'redo', 'redo', 'abandon');
    game.wholeGame({ team: 'b', words: 10 });
    const records = await game.reopen().show.journal.history();
    expect(records.map(({ outcome, winnings }) => [outcome, winnings])).toEqual([
      ['finished', { a: 1600, b: 0 }],
      ['abandoned', { a: 0, b: 0 }],
      ['finished', { a: 0, b: 21_200 }],
    ]);
    expect(records[2].pots.at(-1)).toEqual({
      pot: 'jackpot',
      outcome: 'won',
      before: 20_000,
      after: 10_000,
      seat: 'p3',
      paid: 20_000,
    });
    expect(game.show.journal.logOf(records[0].id).at(-1).text).toContain('Ana is our champion');
  });

  test("a pot corrected before its rule set's next game is in that game's history, and no other's", async () => {
    const game = studio();
    game.send({ type: 'correct', pots: { jackpot: 50_000 } });
    game.wholeGame({ format: 'password-plus-1979' });
    game.wholeGame();
    game.wholeGame();
    const records = await game.reopen().show.journal.history();
    const corrections = records.map(({ pots }) => pots.filter(({ outcome }) => outcome === 'corrected'));
    expect(corrections).toMatchObject([[], [{ pot: 'jackpot', before: 10_000, after: 50_000 }], []]);
  });

  test('launching reads one file, however many games there are', () => {
    const game = studio();
    for (let games = 0; games < 5; games++) game.wholeGame();
    const read = [];
    class Watched extends MemoryArchive {
      read(id) {
        read.push(id);
        return super.read(id);
      }
    }
    expect(studio({ archive: new Watched(game.archive.files) }).state).toEqual(game.state);
    expect(read).toEqual([5]);
  });
});

describe('material', () => {
  test('played words are not dealt again the next night', () => {
    const game = studio();
    game.wholeGame();
    expect(game.reopen().start().word).toBe('P4W1');
  });

  test('when it runs out, the longest unused comes back with a warning', () => {
    const game = studio({ queues: material({ count: 2 }), rules: { goal: 99_000, cashwordAfter: null } });
    game.start();
    const played = times(14).map(() => {
      const seen = `${game.settle().word} ${game.view('host').repeat}`;
      game.winRound();
      return seen;
    });
    expect(played).toEqual(['P1W1 false', 'P2W1 false', ...times(6, ['P1W1 true', 'P2W1 true']).flat()]);
  });

  test('editing the library does not change a game in progress', () => {
    const queues = material();
    const game = studio({ queues });
    game.start();
    queues.puzzle = material({ spell: (word) => `NEW${word}` }).puzzle;
    game.winRound();
    expect(game.settle().word).toBe('P2W1');
  });

  test('a spare is offered when undo hides a password, and a new puzzle when it hides the answer', () => {
    const game = studio();
    game.start();
    const spoiledAfter = (...commands) => game.send(...commands) && game.view('host').spoiled;
    expect(spoiledAfter('wrong', 'undo')).toBeNull();
    expect(spoiledAfter('right', 'undo')).toBe('word');
    expect(spoiledAfter('spare')).toBeNull();
    expect(game.state).toMatchObject({ word: 'P1SPARE', cluesLeft: 4 });
    expect(spoiledAfter('right', 'right', 'undo')).toBe('all');
    expect(spoiledAfter('spare')).toBeNull();
    expect(game.state).toMatchObject({ word: 'P2W1', round: 1 });
  });

  test("a spare Alphabetics word keeps its letter, is never one already tried, and leaves the round's progress", () => {
    const game = inAlphabetics();
    game.send('right', 'right', 'undo');
    expect(game.send('spare')).toMatchObject({ word: 'BSPARE1', cluesLeft: 24 });
    expect(game.send('spare').word).toBe('BOTHER1');
    expect(game.reopen().state.word).toBe('BOTHER1');
  });
});
