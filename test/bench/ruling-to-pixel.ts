import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { removeFolder, tempFolder } from '../support/folders.ts';
import { threeDisplays } from '../support/x-display.ts';
import { bareMedian, pressTimer, showOf } from './press-timer.ts';
import { percentile, row, startProbed, untargetedRow } from './probed-app.ts';

const PRESSES = 60;
/** For the last command to reach the stage, and for both windows to come to rest once it is still. */
const REST_MS = 300;

/** Plays on to a hidden password. Each puzzle is solved at its fourth, so R is pressed in every part of a game. */
async function reachPassword(show) {
  for (;;) {
    const { awaiting } = await show.state();
    const { scene } = await show.view('stage');
    const inPuzzle = scene.kind === 'puzzle';
    if (inPuzzle && awaiting === 'guess') return;
    const early = inPuzzle && scene.slots.filter(({ word }) => word).length < 4;
    const moves = { start: 'start', next: 'next', buzz: 'next', option: 'play' };
    await show.send(moves[awaiting] ?? (early ? 'wrong' : 'right'));
  }
}

async function rulingTimes(timePresses, display, data) {
  const app = startProbed(display, data);
  try {
    const show = await showOf(app);
    return await timePresses('r', PRESSES, async () => {
      await reachPassword(show);
      await sleep(REST_MS);
      const [x, y, width, height] = await app.hiddenSlot();
      if (width !== 1920 || height !== 1080) throw new Error(`The stage is ${width} × ${height}.`);
      return sleep(REST_MS, [x, y]);
    });
  } finally {
    await app.stop();
  }
}

/** The host's window has the keys on one display, and the stage fills another. Needs root on Debian. */
export default async function rulingToPixel() {
  const folder = tempFolder();
  const display = await threeDisplays();
  try {
    const timePresses = await pressTimer(display, folder);
    const floor = await bareMedian(timePresses, display, join(folder, 'bare'));
    const times = await rulingTimes(timePresses, display, join(folder, 'show'));
    return [
      row("The host's R to the board's first change, median", percentile(times, 0.5), floor, 'ms', 6),
      untargetedRow(
        "The host's R to the board's first change, 95th percentile",
        percentile(times, 0.95),
        floor,
        'ms',
      ),
    ];
  } finally {
    await display.stop();
    removeFolder(folder);
  }
}
