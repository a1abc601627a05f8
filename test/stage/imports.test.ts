import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { ROOT } from '../support/folders.ts';

/** The files that a page fetches before it runs: dynamic imports are left out. */
async function loadedWith(entry) {
  const { metafile } = await build({
    entryPoints: [entry],
    absWorkingDir: ROOT,
    bundle: true,
    packages: 'external',
    format: 'esm',
    write: false,
    metafile: true,
  });
  const found = new Set([entry]);
  for (const file of found)
    for (const { path, kind } of metafile.inputs[file]?.imports ?? [])
      if (kind !== 'dynamic-import') found.add(path);
  return [...found];
}

test('the stage knows no game, round or theme', async () => {
  const files = await loadedWith('show/stage/stage.ts');
  expect(files).toContain('pixi.js');
  expect(files.filter((file) => /^(show\/(games|rounds)|media|control)\//.test(file))).toEqual([]);
});

test("the register of scenes, which the host's page loads too, brings neither Pixi nor the samples", async () => {
  const files = await loadedWith('show/games/scenes.ts');
  expect(files).toContain('show/games/password/scenes/puzzle.ts');
  expect(files.filter((file) => /pixi|sample/.test(file))).toEqual([]);
});
