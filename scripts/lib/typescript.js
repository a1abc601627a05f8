import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './run.js';

/**
 * Imports a TypeScript module, which Node 20 cannot do unaided.
 * @param {string} file From the project's folder.
 */
export async function importTypeScript(file) {
  // Imported late, as the caller may only just have installed it.
  const { build } = await import('esbuild');
  // Two folders down, like the modules that find the project's folder from their own place.
  const outfile = join(ROOT, '.cache/scripts', `${file.replace(/\W/g, '-')}.js`);
  await build({
    entryPoints: [resolve(ROOT, file)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    loader: { '.txt': 'text' },
    sourcemap: 'inline',
  });
  process.setSourceMapsEnabled(true);
  return import(pathToFileURL(outfile).href);
}
