import { execFileSync } from 'node:child_process';
import { installedElectron } from '../../electron/launch/binary.ts';
import { expect, needs, test } from '../support/desktop.ts';
import { ROOT } from '../support/folders.ts';
import { openPage } from './open-page.ts';

/** Calls into both native binaries, and prints which are loaded, and by what. */
const PROBE = `
  try { new (require('midi').Input)().destroy(); } catch {}
  require('node-hid').getHidapiVersion();
  const binaries = process.report.getReport().sharedObjects.filter((file) => file.endsWith('.node'));
  console.log(JSON.stringify({ electron: process.versions.electron, binaries }));`;

test('the MIDI and HID binaries load under Electron, run as the capture process is', () => {
  needs(installedElectron(), 'an Electron binary');
  const printed = execFileSync(installedElectron(), ['-e', PROBE], {
    cwd: ROOT,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  expect(JSON.parse(printed)).toEqual({
    electron: expect.stringMatching(/^\d+\./),
    binaries: expect.arrayContaining([
      expect.stringMatching(/prebuilds.midi-/),
      expect.stringMatching(/prebuilds.HID/),
    ]),
  });
});

test('the desktop app looks for MIDI, and hears a keyboard buzzer in the stage window', async ({
  desktop,
}) => {
  const { host } = desktop;
  await openPage(host, 'Buzzers');
  // Either answer can only have come from a running capture process.
  await expect(host.getByText(/A device appears here|This computer has no MIDI system/)).toBeVisible();

  const stage = await desktop.page('stage');
  await host.getByRole('button', { name: 'Assign everyone' }).click();
  await expect(async () => {
    await stage.keyboard.press('q');
    await expect(host.getByText('Key Q')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await desktop.send('arm');
  await expect(async () => {
    await stage.keyboard.press('q');
    expect((await desktop.state()).buzzers.winner).toBe('p1');
  }).toPass({ intervals: [400] });
});
