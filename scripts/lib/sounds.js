import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';

const CACHE = 'node_modules/.cache/watchword-sounds';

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
  if (existsSync(cached)) return cp(cached, 'dist/sounds', { recursive: true });

  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(`${cached}-`);
  const scriptFile = join(draft, 'write-sounds.cjs');
  await writeFile(scriptFile, script);
  await promisify(execFile)(process.execPath, [scriptFile, draft]);
  await rm(scriptFile);
  await cp(draft, 'dist/sounds', { recursive: true });
  // Another build may have just rendered the same sounds, or a virus scanner may be holding them.
  await rename(draft, cached).catch(() => rm(draft, { recursive: true, maxRetries: 5 }));
}
