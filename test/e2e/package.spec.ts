import { join } from 'node:path';
import { electronSwitches, installedElectron } from '../../electron/launch/binary.ts';
import { runProgram, startProgram } from '../support/command.ts';
import { expect, needs, onlyOnLinux, test } from '../support/desktop.ts';
import { ROOT, removeFolder, tempFolder } from '../support/folders.ts';
import { expectMidiBinary, expectWholeShow } from '../support/whole-show.ts';
import { onDisplay } from '../support/windows.ts';

const out = { folder: '' };
test.afterEach(() => out.folder && removeFolder(out.folder));

test('the packaged Linux app plays a game, and shows why when it cannot', async ({
  launch,
  display,
  data,
}) => {
  test.setTimeout(600_000);
  onlyOnLinux();
  needs(process.arch === 'x64' && installedElectron(), 'Electron on x64 Linux');
  out.folder = tempFolder();
  const built = await runProgram(process.execPath, ['scripts/package.js', '--dir', '--out', out.folder], {
    cwd: ROOT,
  });
  expect(built.code, built.output).toBe(0);

  const program = join(out.folder, 'linux-unpacked/watchword');
  const desktop = await launch({ program });
  expect(await desktop.app.evaluate(({ app }) => app.isPackaged)).toBe(true);
  await expectWholeShow(desktop, await desktop.page('stage'));
  await expectMidiBinary(join(out.folder, 'linux-unpacked/resources/app'), program);
  await desktop.app.close();

  const args = [...electronSwitches(), '--data', data, '--port', '0', '--pack', join(data, 'absent.csv')];
  const failing = startProgram(program, args, { env: display.env, timeout: 60_000 });
  await expect(() => {
    expect(onDisplay(display, 'xdotool', 'getactivewindow', 'getwindowname')).toContain(
      'cannot run the show',
    );
  }).toPass({ timeout: 50_000 });
  const pressing = setInterval(() => onDisplay(display, 'xdotool', 'key', 'Return'), 500);
  const ended = await failing.ended.finally(() => clearInterval(pressing));
  expect(ended).toEqual({ code: 1, output: expect.stringContaining('absent.csv') });
});
