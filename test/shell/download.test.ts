import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { download } from '../../electron/launch/download.ts';
import { ROOT } from '../support/folders.ts';
import { keptFolder } from '../support/server.ts';

const ZIP = zipSync({ 'electron.exe': strToU8('program'), locales: { 'en-GB.pak': strToU8('words') } });

/** A folder in the electron package's place, as seen from `platform`. */
function packageWith(platform, files) {
  const folder = keptFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  });
  return folder;
}

describe("the package's own installer", () => {
  test('is given up when it hangs', async () => {
    const folder = packageWith('linux', { 'install.js': 'setInterval(() => {}, 1000)' });
    await expect(download(folder, 400)).rejects.toThrow('stalled');
  });

  test('is reported when it fails, without its advice', async () => {
    const script = `console.error(new Error('no route. Remove package-lock.json').stack); process.exit(1)`;
    await expect(download(packageWith('linux', { 'install.js': script }))).rejects.toThrow(
      'could not be downloaded (no route)',
    );
  });
});

describe("on Windows, where the package's unzipper may be blocked", () => {
  /** The real downloader, a mirror on this computer, and an installer that fails. */
  async function mirrored(served) {
    const mirror = createServer((_, response) => response.end(served));
    await once(mirror.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => mirror.close());
    const downloader = createRequire(join(ROOT, 'node_modules/electron/package.json')).resolve(
      '@electron/get',
    );
    const folder = packageWith('win32', {
      'package.json': '{"version":"45.0.0"}',
      'checksums.json': JSON.stringify({
        [`electron-v45.0.0-win32-${process.arch}.zip`]: createHash('sha256').update(ZIP).digest('hex'),
      }),
      'install.js': 'throw new Error("An Application Control policy has blocked this file")',
      'node_modules/@electron/get/package.json': '{"type":"module","main":"index.js"}',
      'node_modules/@electron/get/index.js': `export * from '${pathToFileURL(downloader)}';`,
    });
    vi.stubEnv('ELECTRON_MIRROR', `http://127.0.0.1:${mirror.address().port}/`);
    vi.stubEnv('electron_config_cache', join(folder, 'cache'));
    return { folder, mirror, read: (name) => readFileSync(join(folder, name), 'utf8') };
  }

  test('the zip is fetched and unpacked, and next time comes from the cache', async () => {
    const { folder, mirror, read } = await mirrored(ZIP);
    await download(folder);
    expect(['path.txt', 'dist/electron.exe', 'dist/locales/en-GB.pak'].map(read)).toEqual([
      'electron.exe',
      'program',
      'words',
    ]);
    mirror.close();
    writeFileSync(join(folder, 'dist/electron.exe'), 'cut sh');
    await download(folder);
    expect(read('dist/electron.exe')).toBe('program');
  });

  test("a Wi-Fi's sign-in page is not taken for it", async () => {
    const { folder } = await mirrored('<h1>Sign in</h1>');
    await expect(download(folder)).rejects.toThrow(/could not be downloaded .*checksum/);
    expect(existsSync(join(folder, 'path.txt'))).toBe(false);
  });
});
