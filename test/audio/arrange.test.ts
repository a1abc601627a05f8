import { afterEach, describe, expect, it, vi } from 'vitest';
import { arrange, bedFor, effectFor } from '../../media/audio/arrange.ts';
import { EFFECT_NAMES } from '../../media/audio/catalogue.ts';
import { ticker } from '../../media/audio/player/ticker.ts';
import { CUES } from '../../show/wire/cues.ts';

const order = (...names) => arrange(names).map(({ name }) => name);

describe('cues', () => {
  it('each have a sound, and each team a buzz of its own', () => {
    expect(EFFECT_NAMES).toEqual(expect.arrayContaining(CUES.map((name) => effectFor({ name }))));
    expect(['a', 'b', undefined].map((team) => effectFor({ name: 'buzz', team }))).toEqual([
      'buzz-a',
      'buzz-b',
      'buzz',
    ]);
  });

  it('that come together play the ruling at once, then the rest in turn', () => {
    const [first, second] = arrange(['reveal', 'right', 'reveal']);
    expect(first).toMatchObject({ name: 'right', at: 0 });
    expect(second).toMatchObject({ name: 'reveal', at: first.until });
  });

  it('play only the greatest fanfare, straight after the ruling', () => {
    expect(order('right', 'reveal', 'round-win', 'game-win')).toEqual(['right', 'game-win']);
  });

  it("give a producer's fanfare its whole length, unless its file has failed", () => {
    const until = (fault) => arrange(['titles'], { titles: { seconds: 20, fault } })[0].until;
    expect([until(null), until('missing')]).toEqual([20, 3.75]);
  });
});

describe('the bed', () => {
  it('is the theme under a cover, and stops with a held clock', () => {
    const held = { remainingMs: 9000, running: false };
    expect(bedFor({ bed: 'clock', cover: 'holding' }, held)).toBe('theme');
    expect(bedFor({ bed: null, cover: 'holding', overlay: 'A word from the client' }, held)).toBe(null);
    expect(bedFor({ bed: 'clock', cover: null }, held)).toBe(null);
    expect(bedFor({ bed: 'clock', cover: null }, { ...held, running: true })).toBe('clock');
    expect(bedFor({ bed: 'think', cover: null }, held)).toBe('think');
  });
});

describe('the tick', () => {
  afterEach(() => vi.useRealTimers());
  function listen() {
    vi.useFakeTimers();
    const start = performance.now();
    const heard = [];
    return { heard, follow: ticker(() => heard.push(performance.now() - start)) };
  }

  it('marks each of the last five seconds once, however many views come', () => {
    const { heard, follow } = listen();
    for (let remainingMs = 8000; remainingMs > 0; remainingMs -= 50) {
      follow({ remainingMs, running: true }, 0);
      vi.advanceTimersByTime(50);
    }
    expect(heard).toEqual([3000, 4000, 5000, 6000, 7000]);
  });

  it('is silent while the clock is held, and goes on from there', () => {
    const { heard, follow } = listen();
    follow({ remainingMs: 6500, running: true }, 1000);
    vi.advanceTimersByTime(2000);
    follow({ remainingMs: 3500, running: false }, 0);
    vi.advanceTimersByTime(10_000);
    follow({ remainingMs: 3500, running: true }, 0);
    vi.advanceTimersByTime(10_000);
    expect(heard).toEqual([500, 1500, 12_500, 13_500, 14_500]);
  });
});
