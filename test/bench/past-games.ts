import { removeFolder, tempFolder } from '../support/folders.ts';
import { oneDisplay } from '../support/x-display.ts';
import { startIn, timeCommand } from './in-process.ts';
import { timeLaunch } from './launch.ts';
import { percentile, row } from './probed-app.ts';

const [GAMES, LAUNCHES, COMMANDS] = [1000, 7, 1000];

async function playGames(folder) {
  const server = await startIn(folder);
  for (let games = 0; games < GAMES; ) {
    timeCommand(server);
    if (server.parts.show.state().segment === 'over') games += 1;
  }
  await server.close();
}

/** Takes turns between the two, so that both meet the same load. The first turn only warms up. */
async function medians(turns, subjects, measure) {
  const times = subjects.map(() => []);
  for (let turn = 0; turn <= turns; turn++)
    for (const [index, subject] of subjects.entries()) times[index].push(await measure(subject));
  return times.map((each) => percentile(each.slice(1), 0.5));
}

export default async function pastGames() {
  const folders = [tempFolder(), tempFolder()];
  const display = await oneDisplay();
  try {
    await playGames(folders[0]);
    const launches = await medians(LAUNCHES, folders, (folder) => timeLaunch(display, folder));
    const servers = await Promise.all(folders.map(startIn));
    const commands = await medians(COMMANDS, servers, timeCommand);
    await Promise.all(servers.map((server) => server.close()));
    return [
      row('Launch with 1,000 past games, against none', ...launches, 'ms', 1.5),
      row('A command with 1,000 past games, against none', ...commands, 'ms', 1.5),
    ];
  } finally {
    await display.stop();
    for (const folder of folders) removeFolder(folder);
  }
}
