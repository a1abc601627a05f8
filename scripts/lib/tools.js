// What only the longer tests need. On a new machine it takes minutes to get, so it is got while the unit tests run.
import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { aptInstall, canInstall } from './debian.js';
import { findNginx, unpackNginx } from './nginx.js';
import { onPath, ROOT, run } from './run.js';
import { prepareWine } from './wine.js';

/** A private X display with a window manager, so that no test window opens on anyone's desktop. */
const X_PACKAGES = ['xvfb', 'openbox', 'xdotool', 'x11-xkb-utils'];
const DISPLAYS_PACKAGES = ['xserver-xorg-core', 'xserver-xorg-video-dummy', 'x11-xserver-utils'];
/** With the codecs of the stay-awake clip, and the tools that hear WebKit ask to stay awake. */
const WEBKIT_PACKAGES = ['webkit2gtk-driver', 'gstreamer1.0-libav', 'dbus-daemon', 'dbus-bin', 'dbus-tests'];
/** For the certificate of the guest port's proxy, and the libraries that nginx links to. */
const PROXY_PACKAGES = ['openssl', 'libcrypt1', 'libpcre2-8-0'];
const ACTIONLINT = join(ROOT, '.cache/actionlint');

const rootOnX64 = () => canInstall() && process.arch === 'x64';
export const canRunWine = () => rootOnX64() && Boolean(onPath('micromamba'));
/** The MIDI tests' QEMU guest cannot follow a link out of the project's folder. */
export const canRunGuest = () => rootOnX64() && !lstatSync(join(ROOT, 'node_modules')).isSymbolicLink();
export const findActionlint = () =>
  onPath('actionlint') ?? [join(ACTIONLINT, 'bin/actionlint')].find(existsSync);

function fetchFromDebian() {
  const installed = aptInstall([
    ...X_PACKAGES,
    ...DISPLAYS_PACKAGES,
    ...WEBKIT_PACKAGES,
    ...PROXY_PACKAGES,
    'libreoffice-calc',
  ]);
  if (!findNginx()) unpackNginx();
  return installed && Boolean(findNginx());
}

/** Gets whatever is missing and can be had here, one at a time because apt allows no more. Returns whether all went well. */
export function fetchTools() {
  return [
    !canInstall() || fetchFromDebian(),
    !canRunWine() || prepareWine(),
    !canRunGuest() || run('.ci/with-alsa-midi', ['--prepare']),
    findActionlint() ||
      !onPath('micromamba') ||
      run('micromamba', ['create', '-y', '-q', '-p', ACTIONLINT, '-c', 'conda-forge', 'actionlint']),
  ].every(Boolean);
}
