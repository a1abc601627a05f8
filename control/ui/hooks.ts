import { useEffect, useReducer, useState } from 'preact/hooks';
import type { Link, LinkStatus } from '../../show/client/link.ts';
import type { Feeds } from '../../show/wire/feeds.ts';
import type { Views } from '../../show/wire/protocol.ts';
import { messageOf } from '../../show/wire/refusal.ts';
import type { ClockView } from '../../show/wire/state.ts';
import type { Screen } from '../../show/wire/terms.ts';

/** Redraws on each event, and once on subscribing, in case one came between drawing and subscribing. */
function useRedraw(subscribe: (redraw: () => void) => () => void, inputs: unknown[]): void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useEffect(() => {
    redraw(undefined);
    return subscribe(() => redraw(undefined));
  }, inputs);
}

export function useView<S extends Screen>(link: Link<S>): Views[S] | null {
  useRedraw((redraw) => link.on('view', redraw), [link]);
  return link.view;
}

export function useFeed<K extends keyof Feeds>(link: Link, name: K): Feeds[K] | undefined {
  useRedraw((redraw) => link.onFeed(name, redraw), [link, name]);
  return link.feeds[name];
}

export function useStatus(link: Link): LinkStatus {
  useRedraw((redraw) => link.on('status', redraw), [link]);
  return link.status;
}

/** Whole seconds left on a view's clock, rounded up. */
export function useSecondsLeft(link: Link, clock: ClockView | null): number | null {
  const left = () =>
    clock && Math.max(0, clock.remainingMs - (clock.running ? performance.now() - link.viewAt : 0));
  useRedraw(
    (redraw) => {
      let timer: number | undefined;
      const wait = () => {
        const ms = left();
        if (clock?.running && ms) timer = window.setTimeout(tick, (ms % 1000) + 1);
      };
      const tick = () => {
        redraw();
        wait();
      };
      wait();
      return () => clearTimeout(timer);
    },
    [clock],
  );
  const ms = left();
  return ms === null ? null : Math.ceil(ms / 1000);
}

/** Runs some work and keeps its refusal to show. `attempt` resolves to whether the work succeeded. */
export function useAttempt(): { problem: string | null; attempt(work: () => unknown): Promise<boolean> } {
  const [problem, setProblem] = useState<string | null>(null);
  async function attempt(work: () => unknown) {
    try {
      await work();
      setProblem(null);
      return true;
    } catch (error) {
      setProblem(messageOf(error));
      return false;
    }
  }
  return { problem, attempt };
}
