import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT, removeFolder, tempFolder } from '../support/folders.ts';
import { copyOf, studio } from '../support/studio.ts';
import { logsOf, resultsOf } from './support.ts';

const PATCHES = [
  [
    'game-chart.ts',
    "{ target: 'ladder', actions: 'takeOpener' } } },",
    "{ target: 'sponsor', actions: 'takeOpener' } } }, sponsor: { on: { next: 'ladder' } },",
  ],
  ['payouts.ts', 'right * rules.perWord', 'right * rules.perWord * 3'],
  ['payouts.ts', 'value + growth', 'value + growth + 1'],
];

const folder = tempFolder();
afterAll(() => removeFolder(folder));

/** The studio, from a copy of the program in which Password has these changes. */
async function studioWith(patches, name) {
  const applied = [];
  function patched({ path }) {
    let contents = readFileSync(path, 'utf8');
    for (const patch of patches.filter(([file, from]) => path.endsWith(file) && contents.includes(from))) {
      contents = contents.replace(patch[1], patch[2]);
      applied.push(patch);
    }
    return { contents, loader: 'ts' };
  }
  const outfile = join(folder, `${name}.mjs`);
  await build({
    entryPoints: [join(ROOT, 'test/support/studio.ts')],
    bundle: true,
    format: 'esm',
    outfile,
    plugins: [
      { name: 'patch', setup: (bundler) => bundler.onLoad({ filter: /games.password.*\.ts$/ }, patched) },
    ],
  });
  expect(new Set(applied)).toEqual(new Set(patches));
  return (await import(pathToFileURL(outfile).href)).studio;
}

const evening = studio();
beforeAll(() => {
  evening.wholeGame({ words: 3 });
  evening.wholeGame({ words: 10, format: 'password-plus-1981' });
  evening.send('start', 'next', 'undo', 'abandon');
  evening.wholeGame({ team: 'b', words: 10 });
  evening.wholeGame({ team: 'b', words: 4 });
});

function newGame(game) {
  const { winnings, pots, revision } = game.wholeGame({ words: 3 });
  return { paid: winnings.a, jackpot: pots.jackpot, steps: revision };
}

test.each([
  ['a new state and new payouts', PATCHES, 1],
  ['new payouts alone', PATCHES.slice(1), 0],
])('%s change no stored game, log, pot or champion', async (name, patches, extraSteps) => {
  const changedStudio = await studioWith(patches, name);
  const today = newGame(studio());
  expect(newGame(changedStudio())).toEqual({
    paid: today.paid + 1200,
    jackpot: today.jackpot + 1,
    steps: today.steps + extraSteps,
  });

  const [results, logs] = [await resultsOf(evening), await logsOf(evening)];
  expect(results.games).toHaveLength(5);
  const later = changedStudio({ archive: copyOf(evening.archive) });
  expect(await resultsOf(later)).toEqual(results);
  expect(await logsOf(later)).toEqual(logs);
  expect(later.state).toEqual(evening.state);
  expect(later.view('host').standings).toEqual(evening.view('host').standings);
  expect([later.archive.reports, later.archive.files]).toEqual([[], evening.archive.files]);

  expect(() => later.send('undo')).toThrow(/rules have changed/);
  expect(later.wholeGame({ team: 'b' }).champion).toEqual({ seat: 'p3', wins: 3 });
  expect((await resultsOf(later)).games.slice(0, 5)).toEqual(results.games);
});
