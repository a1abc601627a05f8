import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { provideBrowser } from './lib/browser.js';
import { aptInstall, canInstall } from './lib/debian.js';
import { giveUp, onPath, ROOT, run, say, tool } from './lib/run.js';
import { setUp } from './lib/set-up.js';
import { QUICK_STEPS, runSteps, vitest } from './lib/steps.js';

/** A private X display with a window manager, so that no test window opens on anyone's desktop. */
const X_PACKAGES = ['xvfb', 'openbox', 'xdotool'];
const DISPLAYS_PACKAGES = ['xserver-xorg-core', 'xserver-xorg-video-dummy', 'x11-xserver-utils'];
/** The MIDI and HID binaries link to these. */
const DEVICE_PACKAGES = ['libasound2', 'libusb-1.0-0'];

setUp();

const browser = provideBrowser();
if (!browser)
  giveUp('The tests need Chrome, Edge or Chromium. Install one, or name it in WATCHWORD_BROWSER.');
say(`Testing pages in ${browser}`);

if (canInstall()) aptInstall([...X_PACKAGES, ...DISPLAYS_PACKAGES, ...DEVICE_PACKAGES]);
if (process.platform === 'linux' && !onPath('Xvfb'))
  say('There is no Xvfb, so test windows will open on this desktop.');

/** It runs in a QEMU guest, which only root can set up. */
function testMidi() {
  const possible =
    canInstall() && process.arch === 'x64' && !lstatSync(join(ROOT, 'node_modules')).isSymbolicLink();
  if (possible) return run('.ci/with-alsa-midi', ['node', 'test/midi/run.js']);
  console.warn('\n*** SKIPPED, for want of root on x64 Debian: MIDI on a real ALSA sequencer ***\n');
  return process.env.CI !== 'true';
}

runSteps({
  ...QUICK_STEPS,
  'Slow tests of whole processes (Vitest)': () => vitest('slow'),
  'Pages and desktop app (Playwright)': () => tool('@playwright/test', 'playwright', ['test']),
  'MIDI on a real ALSA sequencer': testMidi,
});
