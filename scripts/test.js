import { inBackground } from './lib/background.js';
import { provideBrowser } from './lib/browser.js';
import { aptInstall, canInstall } from './lib/debian.js';
import { giveUp, onPath, run, say, tool } from './lib/run.js';
import { setUp } from './lib/set-up.js';
import { QUICK_STEPS, runSteps, vitest } from './lib/steps.js';
import { canRunGuest, canRunWine, findActionlint } from './lib/tools.js';
import { vitestUnderWine } from './lib/wine.js';

/** The MIDI and HID binaries link to these. What the unit tests do not need is listed in lib/tools.js. */
const DEVICE_PACKAGES = ['libasound2', 'libusb-1.0-0'];
/** What touches files, processes and sockets. */
const ON_WINDOWS = ['test/server', 'test/storage', 'test/library/check', 'test/shell/download'];

setUp();

const browser = provideBrowser();
if (!browser)
  giveUp('The tests need Chrome, Edge or Chromium. Install one, or name it in WATCHWORD_BROWSER.');
say(`Testing pages in ${browser}`);

if (canInstall()) aptInstall(DEVICE_PACKAGES);

/**
 * Says so loudly. Under CI on Linux, where everything can be had, it is a failure.
 * @param {string} need
 */
function skipForWantOf(need) {
  console.warn(`\n*** SKIPPED, for want of ${need} ***\n`);
  return process.env.CI !== 'true' || process.platform !== 'linux';
}

function testSlowly() {
  if (!onPath('soffice'))
    say('There is no LibreOffice on the PATH, so the template will not be tried in it.');
  return vitest('slow');
}

function testPages() {
  if (process.platform === 'linux' && !onPath('Xvfb'))
    say('There is no Xvfb, so test windows will open on this desktop.');
  return tool('@playwright/test', 'playwright', ['test']);
}

function lintWorkflow() {
  const program = findActionlint();
  return program ? run(program, ['.github/workflows/test.yml']) : skipForWantOf('actionlint');
}

function testUnderWine() {
  return canRunWine() ? vitestUnderWine(ON_WINDOWS) : skipForWantOf('root on x64 Debian, and micromamba');
}

/** Its emulated processor needs the cores to itself. */
function testMidi() {
  if (!canRunGuest()) return skipForWantOf('root on x64 Debian');
  return run('.ci/with-alsa-midi', ['node', 'test/midi/run.js']);
}

const toolsFetched = inBackground(process.execPath, ['scripts/fetch-tools.js']);

await runSteps({
  ...QUICK_STEPS,
  'Waiting for the tools that the rest need': toolsFetched,
  'The GitHub workflow (actionlint)': lintWorkflow,
  'Slow tests of whole processes (Vitest)': testSlowly,
  'Pages and desktop app (Playwright)': testPages,
  ...(process.platform === 'linux' && {
    'Server and storage in Windows Node, under Wine': testUnderWine,
    'MIDI on a real ALSA sequencer': testMidi,
  }),
});
