import { setTimeout as sleep } from 'node:timers/promises';
import { removeFolder, tempFolder } from '../support/folders.ts';
import { oneDisplay } from '../support/x-display.ts';
import { percentile, row, startProbed, untargetedRow } from './probed-app.ts';

const LAUNCHES = 9;
const SETTLE_MS = 10_000;
const EMPTY = { width: 1366, height: 800, page: '' };

async function measure(app, read) {
  try {
    return await read(app);
  } finally {
    await app.stop();
  }
}

/** Milliseconds from starting Electron until the host's page has drawn a button that works. */
export const timeLaunch = (display, data) =>
  measure(startProbed(display, data), async (app) => (await app.usable('/host?')).ms);

const settledMemory = (page) => async (app) => {
  await app.usable(page);
  await sleep(SETTLE_MS);
  return app.megabytes();
};

const TWO_EMPTY = [EMPTY, { ...EMPTY, width: 530, height: 298 }];

function measureBare(display, windows, read) {
  const data = tempFolder();
  return measure(startProbed(display, data, windows), read).finally(() => removeFolder(data));
}

/** Megabytes, with the windows at the sizes that the app gives the host and the stage on one display. */
export const twoEmptyWindows = (display) => measureBare(display, TWO_EMPTY, settledMemory('data:'));

/** The first program on a new display loads Mesa to probe it, which would count against that one alone. */
export const warmUp = (display) => measureBare(display, [EMPTY], (app) => app.usable('data:'));

export default async function launch() {
  const display = await oneDisplay();
  const [data, bareData] = [tempFolder(), tempFolder()];
  try {
    const [ours, bare] = [[], []];
    // In turn, so that both meet the same load. The first of each only warms the disk's cache.
    for (let count = 0; count <= LAUNCHES; count++) {
      bare.push(
        await measure(startProbed(display, bareData, [EMPTY]), async (app) => (await app.usable('data:')).ms),
      );
      ours.push(await timeLaunch(display, data));
    }
    const median = (times) => percentile(times.slice(1), 0.5);
    return [
      row('Launch to a usable host window', median(ours), median(bare), 'ms', 2.5),
      untargetedRow(
        'Memory of all processes after launch, against two empty windows',
        await measure(startProbed(display, data), settledMemory('/stage?')),
        await twoEmptyWindows(display),
        'MB',
      ),
    ];
  } finally {
    await display.stop();
    for (const folder of [data, bareData]) removeFolder(folder);
  }
}
