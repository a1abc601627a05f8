import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';

// Stands in for the electron package's installer on Windows. That one unzips with a native module, which needs
// the Visual C++ runtime and which Smart App Control blocks. This fetches the same zip into the same cache.

const [, , folder = ''] = process.argv;
const fromPackage = createRequire(join(folder, 'package.json'));
const { downloadArtifact } = await import(pathToFileURL(fromPackage.resolve('@electron/get')).href);

const zip: string = await downloadArtifact({
  version: fromPackage('./package.json').version,
  checksums: fromPackage('./checksums.json'),
  cacheRoot: process.env.electron_config_cache,
  artifactName: 'electron',
  platform: 'win32',
  arch: process.env.ELECTRON_INSTALL_ARCH || process.env.npm_config_arch || process.arch,
});

console.log('Unpacking');
for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
  if (name.endsWith('/')) continue;
  const path = join(folder, 'dist', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
}
writeFileSync(join(folder, 'path.txt'), 'electron.exe');
