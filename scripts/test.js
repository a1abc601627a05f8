import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { provideBrowser } from './lib/browser.js';
import { aptInstall, canInstall } from './lib/debian.js';
import { findNginx, unpackNginx } from './lib/nginx.js';
import { giveUp, onPath, ROOT, run, say, tool } from './lib/run.js';
import { setUp } from './lib/set-up.js';
import { QUICK_STEPS, runSteps, vitest } from './lib/steps.js';
import { vitestUnderWine } from './lib/wine.js';

/** A private X display with a window manager, so that no test window opens on anyone's desktop. */
const X_PACKAGES = ['xvfb', 'openbox', 'xdotool', 'x11-xkb-utils'];
const DISPLAYS_PACKAGES = ['xserver-xorg-core', 'xserver-xorg-video-dummy', 'x11-xserver-utils'];
/** The MIDI and HID binaries link to these. */
const DEVICE_PACKAGES = ['libasound2', 'libusb-1.0-0'];
/** With the codecs of the stay-awake clip, and the tools that hear WebKit ask to stay awake. */
const WEBKIT_PACKAGES = ['webkit2gtk-driver', 'gstreamer1.0-libav', 'dbus-daemon', 'dbus-bin', 'dbus-tests'];
/** For the certificate of the guest port's proxy, and the libraries that nginx links to. */
const PROXY_PACKAGES = ['openssl', 'libcrypt1', 'libpcre2-8-0'];
/** What touches files, processes and sockets. */
const ON_WINDOWS = ['test/server', 'test/storage', 'test/library/check', 'test/shell/download'];

setUp();

const browser = provideBrowser();
if (!browser)
  giveUp('The tests need Chrome, Edge or Chromium. Install one, or name it in WATCHWORD_BROWSER.');
say(`Testing pages in ${browser}`);

if (canInstall())
  aptInstall([
    ...X_PACKAGES,
    ...DISPLAYS_PACKAGES,
    ...DEVICE_PACKAGES,
    ...WEBKIT_PACKAGES,
    ...PROXY_PACKAGES,
    'libreoffice-calc',
  ]);
if (canInstall() && !findNginx()) unpackNginx();
if (!onPath('soffice')) say('There is no LibreOffice on the PATH, so the template will not be tried in it.');
if (process.platform === 'linux' && !onPath('Xvfb'))
  say('There is no Xvfb, so test windows will open on this desktop.');

/**
 * Says so loudly. Under CI on Linux, where everything can be had, it is a failure.
 * @param {string} need
 */
function skipForWantOf(need) {
  console.warn(`\n*** SKIPPED, for want of ${need} ***\n`);
  return process.env.CI !== 'true' || process.platform !== 'linux';
}

const rootOnX64 = canInstall() && process.arch === 'x64';

/** It runs in a QEMU guest, which only root can set up. */
function testMidi() {
  if (!rootOnX64 || lstatSync(join(ROOT, 'node_modules')).isSymbolicLink())
    return skipForWantOf('root on x64 Debian');
  return run('.ci/with-alsa-midi', ['node', 'test/midi/run.js']);
}

function testUnderWine() {
  if (!rootOnX64 || !onPath('micromamba')) return skipForWantOf('root on x64 Debian, and micromamba');
  return vitestUnderWine(ON_WINDOWS);
}

function lintWorkflow() {
  const folder = join(ROOT, '.cache/actionlint');
  const program = onPath('actionlint') ?? join(folder, 'bin/actionlint');
  if (!existsSync(program) && onPath('micromamba'))
    run('micromamba', ['create', '-y', '-q', '-p', folder, '-c', 'conda-forge', 'actionlint']);
  return existsSync(program) ? run(program, ['.github/workflows/test.yml']) : skipForWantOf('actionlint');
}

runSteps({
  ...QUICK_STEPS,
  'The GitHub workflow (actionlint)': lintWorkflow,
  'Slow tests of whole processes (Vitest)': () => vitest('slow'),
  'Pages and desktop app (Playwright)': () => tool('@playwright/test', 'playwright', ['test']),
  ...(process.platform === 'linux' && {
    'Server and storage in Windows Node, under Wine': testUnderWine,
    'MIDI on a real ALSA sequencer': testMidi,
  }),
});
