import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { removeFolder, tempFolder } from '../support/folders.ts';
import { oneDisplay } from '../support/x-display.ts';
import { bareMedian, pressTimer, showOf } from './press-timer.ts';
import { percentile, row, startProbed } from './probed-app.ts';

const PRESSES = 100;
const REST_MS = 900;

async function stageTimes(timePresses, display, data) {
  const app = startProbed(display, data);
  try {
    const show = await showOf(app);
    await show.send({ type: 'fill-screen', on: true });
    const button = { kind: 'keyboard', device: 'Keyboard', control: 'KeyQ' };
    await show.send({ type: 'buzzer-assign', target: 'p1', button });
    await show.send({ type: 'buzz-in', on: true });
    async function arm() {
      await show.send('clear');
      await show.send('arm');
      await sleep(REST_MS);
    }

    // The hint about the filled screen has to fade first.
    await sleep(5000);
    await arm();
    await show.send({ type: 'buzz', seat: 'p1' });
    await sleep(REST_MS);
    const light = await app.buzzLight();
    return await timePresses('q', PRESSES, () => arm().then(() => light));
  } finally {
    await app.stop();
  }
}

/** Needs Xvfb, openbox, a C compiler and libxtst-dev. */
export default async function keyToPixel() {
  const folder = tempFolder();
  const display = await oneDisplay('1920x1080');
  try {
    const timePresses = await pressTimer(display, folder);
    const floor = await bareMedian(timePresses, display, join(folder, 'bare'));
    const times = await stageTimes(timePresses, display, join(folder, 'show'));
    return [
      row('Buzzer key to changed pixel, median', percentile(times, 0.5), floor, 'ms', 4),
      row('Buzzer key to changed pixel, 95th percentile', percentile(times, 0.95), floor, 'ms', 6),
    ];
  } finally {
    await display.stop();
    removeFolder(folder);
  }
}
