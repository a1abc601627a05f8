import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openDesktop } from '../../electron/launch.ts';
import { screenAt } from '../../electron/shell/confine.ts';
import { keptFolder } from '../support/server.ts';

// Importing the real package would download its binary.
vi.mock('electron', () => ({}));

function folderWith(name, text) {
  const folder = keptFolder();
  writeFileSync(join(folder, name), text, { mode: 0o755 });
  const said = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => {
    said.mockRestore();
    vi.unstubAllEnvs();
  });
  return { folder, said: () => said.mock.calls.flat() };
}

/** Opens the app with a shell script in Electron's place. */
async function openWith(script, env = {}) {
  const { folder, said } = folderWith('electron', `#!/bin/sh\n${script}`);
  const all = { ELECTRON_OVERRIDE_DIST_PATH: folder, DISPLAY: ':0', WAYLAND_DISPLAY: '', ...env };
  for (const [name, value] of Object.entries(all)) vi.stubEnv(name, value);
  return { code: await openDesktop([]), said: said() };
}

describe.runIf(process.platform === 'linux')('opening the desktop app', () => {
  test.each([
    ['there is no display', 'exit 0', { DISPLAY: '' }],
    ['there is no Electron in /nowhere', 'exit 0', { ELECTRON_OVERRIDE_DIST_PATH: '/nowhere' }],
    [
      'sudo chmod 4755',
      'echo "[1:1/1.1:FATAL:x] The SUID sandbox helper binary was found" >&2; exit 133',
      {},
    ],
    ['libnss3.so', 'echo "electron: error while loading shared libraries: libnss3.so: no" >&2; exit 127', {}],
    ['the display does not answer', 'echo "[1:1/1.1:ERROR:x] Missing X server" >&2; exit 1', {}],
    ['stopped at once (SIGKILL)', 'kill -9 $$', {}],
  ])('gives way to the browser, saying "%s"', async (reason, script, env) => {
    expect(await openWith(script, env)).toEqual({ code: null, said: [expect.stringContaining(reason)] });
  });

  test('passes on the show’s own failure', async () => {
    expect(await openWith('exit 1')).toEqual({ code: 1, said: [] });
  });

  test('does not let an editor’s terminal turn Electron into Node', async () => {
    const { code } = await openWith('test -z "$ELECTRON_RUN_AS_NODE"', { ELECTRON_RUN_AS_NODE: '1' });
    expect(code).toBe(0);
  });
});

test('only the show’s own screens count as screens', () => {
  const origin = 'http://127.0.0.1:5000';
  expect(screenAt(`${origin}/stage?token=x`, origin)).toBe('stage');
  for (const other of [`${origin}/api/state`, 'http://127.0.0.1:5001/stage', 'about:blank', 'stage'])
    expect(screenAt(other, origin)).toBeUndefined();
});
