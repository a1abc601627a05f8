import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installedElectron } from '../../electron/launch/binary.ts';
import { apiClient } from '../support/api.ts';
import { runProgram, startProgram } from '../support/command.ts';
import { test as base, expect, needs, onlyOnLinux } from '../support/desktop.ts';
import { ROOT, removeFolder, tempFolder } from '../support/folders.ts';
import { expectMidiBinary, expectWholeShow } from '../support/whole-show.ts';

const SLOWLY = { timeout: 400_000 };
const NPM = { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' };

const test = base.extend({
  /** A folder outside the checkout. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  away: async ({}, use) => {
    onlyOnLinux();
    const folder = tempFolder();
    await use(folder);
    removeFolder(folder);
  },
});
test.setTimeout(600_000);

async function npm(cwd, ...args) {
  const { code, output } = await runProgram('npm', args, { cwd, env: NPM, ...SLOWLY });
  expect(code, output).toBe(0);
}

/** What a clone of the project would hold, uncommitted work included. */
function copySources(folder) {
  const listed = execFileSync('git', ['ls-files', '-zco', '--exclude-standard'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  for (const file of listed.split('\0').filter((file) => file && existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(folder, file));
  return folder;
}

async function playInstalled(command, folder, data, page) {
  const program = startProgram(command, ['serve', '--json', '--port', '0', '--data', data], { cwd: data });
  try {
    await expect.poll(program.output, SLOWLY).toContain('\n');
    const ready = JSON.parse(program.output().split('\n')[0]);
    await page.goto(ready.screens.stage);
    await page.mouse.click(10, 10);
    await expectWholeShow(apiClient(ready), page);
    await expectMidiBinary(folder);
  } finally {
    await program.stop();
  }
}

test('installed from a tarball, it runs the whole show and opens the desktop app', async ({
  away,
  data,
  page,
  display,
}) => {
  await npm(ROOT, 'pack', '--pack-destination', away);
  await npm(away, 'install', '--global', '--prefix', away, join(away, readdirSync(away)[0]));
  const command = join(away, 'bin/watchword');
  await playInstalled(command, join(away, 'lib/node_modules/watchword'), data, page);

  needs(installedElectron(), 'an Electron binary');
  const env = { ...display.env, ELECTRON_OVERRIDE_DIST_PATH: join(installedElectron(), '..') };
  const app = startProgram(command, ['--port', '0', '--data', data], { cwd: data, env });
  try {
    await expect.poll(app.output, { timeout: 60_000 }).toContain('Watchword is open');
  } finally {
    expect((await app.stop()).code).toBe(0);
  }
});

test('installed from a git address, it builds itself and runs the whole show', async ({
  away,
  data,
  page,
}) => {
  const repository = copySources(join(away, 'repository'));
  const git = (...args) => execFileSync('git', args, { cwd: repository });
  git('init', '-q');
  git('add', '.');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Copy');

  const home = join(away, 'home');
  mkdirSync(home);
  await npm(home, 'install', '--prefix', home, `git+${pathToFileURL(repository)}`);
  await playInstalled(
    join(home, 'node_modules/.bin/watchword'),
    join(home, 'node_modules/watchword'),
    data,
    page,
  );
});

test('in a new clone with no display, the start script sets up, says so, and serves', async ({
  away,
  data,
  page,
}) => {
  copySources(away);
  const unbuilt = await runProgram(process.execPath, [join(away, 'bin/watchword.js')]);
  expect(unbuilt).toEqual({ code: 1, output: expect.stringContaining('not built yet') });

  const env = { ...NPM, DISPLAY: '', WAYLAND_DISPLAY: '' };
  const start = startProgram(process.execPath, ['scripts/start.js', '--port', '0', '--data', data], {
    cwd: away,
    env,
    ...SLOWLY,
  });
  try {
    await expect
      .poll(start.output, SLOWLY)
      .toMatch(/Installing packages.*Building.*no display.*\/host\?\S+\s/s);
    await page.goto(/http:\S+\/host\?\S+/.exec(start.output())[0]);
    await expect(page.locator('main button').first()).toBeVisible();
  } finally {
    await start.stop();
  }
});
