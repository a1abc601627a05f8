import { counts, type Lockout, type Press } from './race-chart.ts';

export interface TimedPress extends Press {
  /** The smallest gap that this press's device can be trusted to measure, in milliseconds. */
  grain: number;
}

/**
 * Puts presses in the order they were made. Those too close to the first good one to be told from it
 * are a tie, which `draw` (from 0 up to 1) settles, so that no seat or port is favoured.
 */
export function fairOrder(lockout: Lockout, presses: TimedPress[], draw: number): Press[] {
  const byTime = presses.toSorted((a, b) => a.at - b.at);
  const good = byTime
    .filter((press) => counts(lockout, press))
    .filter((press, index, all) => all.findIndex(({ player }) => player === press.player) === index);
  const [first] = good;
  if (!first) return byTime;

  const tie = good.filter(({ at, grain }) => at === first.at || at - first.at < Math.max(grain, first.grain));
  if (tie.length === 1) return byTime;
  const drawn = tie.splice(Math.floor(draw * tie.length), 1);
  const tied = [...drawn, ...tie];
  return [
    ...tied.map((press) => ({ ...press, tied: true })),
    ...byTime.filter((press) => !tied.includes(press)),
  ];
}
