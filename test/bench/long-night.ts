import { setTimeout as sleep } from 'node:timers/promises';
import { apiClient } from '../support/api.ts';
import { removeFolder, tempFolder } from '../support/folders.ts';
import { oneDisplay } from '../support/x-display.ts';
import { nextCommand } from './in-process.ts';
import { twoEmptyWindows, warmUp } from './launch.ts';
import { percentile, row, startProbed, untargetedRow } from './probed-app.ts';

/** Long enough for each picture to be built and drawn. */
const BETWEEN_COMMANDS_MS = 30;
/** Memory rises and falls with each collection, so it is read as each of this many games ends, in play. */
const READINGS = 10;
/** For the last scene to finish moving, and drop the textures of the one before. */
const SETTLE_MS = 5000;

export default async function longNight() {
  const display = await oneDisplay();
  const data = tempFolder();
  await warmUp(display);
  const app = startProbed(display, data);
  try {
    const { origin, searchParams } = new URL((await app.usable('/host?')).address);
    await app.usable('/stage?');
    const show = apiClient({ url: origin, key: searchParams.get('token') });

    async function afterGames(count) {
      const readings = [];
      for (let [state, games] = [await show.state(), 0]; games < count; ) {
        state = await show.send(nextCommand(state));
        await sleep(BETWEEN_COMMANDS_MS);
        if (state.segment === 'over' && ++games > count - READINGS) readings.push(app.megabytes());
      }
      await sleep(SETTLE_MS);
      await app.collectGarbage();
      await sleep(SETTLE_MS);
      return { megabytes: percentile(readings, 0.5), textures: await app.textures(), held: app.megabytes() };
    }
    const [early, late] = [await afterGames(20), await afterGames(180)];
    await app.stop();
    return [
      row('Memory in play, 200 games against 20', late.megabytes, early.megabytes, 'MB', 1.1),
      row('Textures after 200 games, against after 20', late.textures, early.textures, 'textures', 1.1),
      row('Memory after a collection, 200 games against 20', late.held, early.held, 'MB', 1.1),
      untargetedRow(
        'Memory in play after 200 games, against two empty windows',
        late.megabytes,
        await twoEmptyWindows(display),
        'MB',
      ),
    ];
  } finally {
    await app.stop();
    await display.stop();
    removeFolder(data);
  }
}
