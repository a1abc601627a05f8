import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { apiClient } from '../support/api.ts';
import { percentile, startProbed } from './probed-app.ts';

const PATCH = { w: 60, h: 30 };
const BARE_PRESSES = 100;
/** Once in this many presses, the patch is first watched for a second with no key. */
const CHECK_EVERY = 10;
const FLIPPING_BOX = `<div id="box" style="width: 300px; height: 300px; background: red"></div>
  <script>onkeydown = ({ key }) => { if (key === 'q') box.style.background = box.style.background === 'red' ? 'blue' : 'red'; }</script>`;

const run = promisify(execFile);

/** Builds the tool that times presses from outside, as the X server sees them. Needs a C compiler and libxtst-dev. */
export async function pressTimer(display, folder) {
  const tool = join(folder, 'key-to-pixel');
  await run('cc', ['-O2', 'test/bench/key-to-pixel.c', '-lX11', '-lXtst', '-o', tool]);

  async function press(key, [x, y]) {
    const args = [key, x - PATCH.w / 2, y - PATCH.h / 2, PATCH.w, PATCH.h].map(String);
    return Number((await run(tool, args, { env: { ...process.env, ...display.env } })).stdout);
  }

  /** `prepare` readies the page for each press, and resolves to the middle of the patch to watch. */
  return async function timePresses(key, count, prepare) {
    const times = [];
    while (times.length < count) {
      if (times.length % CHECK_EVERY === 0 && !Number.isNaN(await press('none', await prepare())))
        throw new Error('The patch changes with no key, so it cannot be timed.');
      const patch = await prepare();
      // A different wait each time, so that presses fall at every point in a frame.
      await sleep(Math.random() * 17);
      times.push(await press(key, patch));
    }
    // A press that changes nothing within the tool's second counts as that second.
    return times.map((ms) => (Number.isNaN(ms) ? 1000 : ms));
  };
}

/** The baseline: a full-screen page that flips a box when a key is pressed. */
export async function bareMedian(timePresses, display, data) {
  const app = startProbed(display, data, [{ fullscreen: true, page: FLIPPING_BOX }]);
  try {
    await app.usable('data:');
    await sleep(2000);
    return percentile(await timePresses('q', BARE_PRESSES, () => sleep(200, [130, 130])), 0.5);
  } finally {
    await app.stop();
  }
}

/** The app's HTTP client, once its two windows have drawn. */
export async function showOf(app) {
  const host = new URL((await app.usable('/host?')).address);
  await app.usable('/stage?');
  return apiClient({ url: host.origin, key: host.searchParams.get('token') });
}
