import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { ALL_KEYS } from '../../show/games/definitions.ts';

/** The show takes a quicker repeat for a double press, and a quicker ruling for one meant for the passed word. */
const REPEAT_MS = 400;
const AFTER_PASS_MS = 900;

/** Hosts with the keys of `page` alone. `show` is only asked what the state is. */
export function keyboardHost(page, show) {
  let last = { action: '', at: 0 };

  /** Presses an action's key once, and resolves to the state that follows. */
  async function press(action) {
    const gap = last.action === 'pass' ? AFTER_PASS_MS : last.action === action ? REPEAT_MS : 0;
    await sleep(Math.max(0, last.at + gap - Date.now()));
    const { revision } = await show.state();
    await page.keyboard.press(ALL_KEYS[action].codes[0]);
    await expect
      .poll(async () => (await show.state()).revision, {
        message: `the ${action} key`,
        intervals: [20, 50, 100],
      })
      .toBe(revision + 1);
    last = { action, at: Date.now() };
    return show.state();
  }

  /** Goes on through the pauses and rules "right" on all else, until the state passes the test. */
  async function playUntil(reached, watch = async () => {}) {
    let state = await show.state();
    while (!reached(state)) {
      state = await press(state.awaiting === 'next' ? 'next' : 'right');
      await watch(state);
    }
    return state;
  }

  return { press, playUntil };
}
