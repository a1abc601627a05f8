import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';

const CACHE = 'node_modules/.cache/watchword-sounds';

/**
 * File by file, since a copy of the folder would be as private as the temporary one that it began as.
 * @param {string} folder
 */
async function copyToDist(folder) {
  await mkdir('dist/sounds', { recursive: true });
  for (const name of await readdir(folder)) await copyFile(join(folder, name), join('dist/sounds', name));
}

/** Renders the built-in sounds to `dist/sounds`, or copies them from a build whose scores were the same. */
export async function buildSounds() {
  const { outputFiles } = await build({
    entryPoints: ['media/audio/write-sounds.ts'],
    bundle: true,
    platform: 'node',
    write: false,
  });
  const script = outputFiles.map(({ text }) => text).join('');
  const cached = join(CACHE, createHash('sha256').update(script).digest('hex').slice(0, 16));
  if (existsSync(cached)) return copyToDist(cached);

  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(`${cached}-`);
  const scriptFile = join(draft, 'write-sounds.cjs');
  await writeFile(scriptFile, script);
  await promisify(execFile)(process.execPath, [scriptFile, draft]);
  await rm(scriptFile);
  await copyToDist(draft);
  // Another build may have just rendered the same sounds, or a virus scanner may be holding them.
  await rename(draft, cached).catch(() => rm(draft, { recursive: true, maxRetries: 5 }));
}
