import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FreshRuling, RULING_MS } from '../../show/stage/fresh-ruling.ts';
import { choose, make, shows } from '../engine/random-show.ts';
import { studio } from '../support/studio.ts';

test('in every game a ruling stands over a result, and never over a turn or a race', () => {
  let standing = 0;
  const property = fc.property(shows(60), ({ format, rules, rolls }) => {
    const game = studio({ rules: format === 'pass-ackwords' ? {} : rules });
    for (const roll of rolls) {
      make(game, choose(game, format, roll));
      for (const { ruling, turn } of [game.view('stage'), game.view('stream')]) {
        if (!ruling) continue;
        standing++;
        expect([turn, game.show.buzzJob]).toEqual([null, null]);
      }
    }
  });
  fc.assert(property, { seed: 11, numRuns: 12 });
  expect(standing).toBeGreaterThan(0);
});

test('a ruling after which play goes on is shown for a moment, and not after an undo', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [game, redraw] = [studio(), vi.fn()];
  const fresh = new FreshRuling(redraw);
  function shownAfter(command) {
    game.send(command);
    fresh.hear(game.view('stage'), game.cues);
    return fresh.on(game.view('stage')).ruling;
  }
  game.start();
  expect(shownAfter('wrong')).toBe('wrong');
  vi.advanceTimersByTime(RULING_MS);
  expect(redraw).toHaveBeenCalledOnce();
  expect(fresh.on(game.view('stage')).ruling).toBeNull();
  expect(shownAfter('right')).toBe('right');
  expect(shownAfter('undo')).toBeNull();
});

test("the champion's card stops promising a return once they are retired", () => {
  const game = studio();
  game.wholeGame();
  expect(game.scene).toMatchObject({ kind: 'champion', retires: false });
  game.send('retire');
  expect(game.view('stage')).toMatchObject({ scene: { retires: true }, caption: 'Ana retires undefeated' });
});
