import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build as bundle } from 'esbuild';
import { build as buildPages } from 'vite';
import { buildCatalogue } from './lib/catalogue.js';
import { notices } from './lib/notices.js';
import { buildSounds } from './lib/sounds.js';

/** Each `*.entry.ts` runs as a process or worker of its own, from `dist/node/<name>.js`. */
const entries = ['electron', 'media'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.entry.ts'))
    .map((file) => ({ in: join(folder, file), out: basename(file, '.entry.ts') })),
);

rmSync('dist', { recursive: true, force: true });
const [pages, programs] = await Promise.all([
  buildPages(),
  bundle({
    entryPoints: [...entries, 'electron/main.ts', 'electron/cli.ts'].map((entry) =>
      typeof entry === 'string' ? { in: entry, out: basename(entry, '.ts') } : entry,
    ),
    outdir: 'dist/node',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // These find binaries or data relative to their own folders.
    external: ['electron', 'midi', 'node-hid'],
    loader: { '.txt': 'text', '.wasm': 'binary' },
    // Bundled CommonJS packages still expect `__filename` and `require`.
    define: { __filename: 'import.meta.filename' },
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
    metafile: true,
    logLevel: 'warning',
  }),
  buildSounds(),
]);

await buildCatalogue();

const { output } = /** @type {import('vite').Rolldown.RolldownOutput} */ (pages);
// A whole room fetches its page at once, over one Wi-Fi.
for (const { fileName } of output.filter((file) => /\.(js|css)$/.test(file.fileName))) {
  const path = join('dist/pages', fileName);
  writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
}
const bundled = output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames));
writeFileSync('dist/NOTICES.txt', notices([...bundled, ...Object.keys(programs.metafile.inputs)]));
