// Runs the benchmarks: all of them, or those named, as in `npm run bench -- command frames`.
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { giveUp, ROOT, say } from './lib/run.js';
import { build, checkNode, install } from './lib/set-up.js';

const BENCHMARKS = ['key-to-pixel', 'command', 'launch', 'past-games', 'long-night', 'frames', 'import'];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BENCHMARKS.includes(name));
if (unknown) giveUp(`There is no benchmark "${unknown}". There are: ${BENCHMARKS.join(', ')}.`);
checkNode();
if (!install() || !build()) giveUp('The build failed: see above.');

const { build: bundle } = await import('esbuild');
const figure = (value) => value.toFixed(value < 100 ? 2 : 0);

say(`${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`);
for (const name of asked.length ? asked : BENCHMARKS) {
  say(name);
  // Two folders down, like its source, so that it finds the project's root the same way.
  const outfile = join(ROOT, '.cache/bench', `${name}.js`);
  const entryPoints = [join(ROOT, 'test/bench', `${name}.ts`)];
  await bundle({
    entryPoints,
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    loader: { '.txt': 'text' },
  });
  try {
    for (const row of await (await import(pathToFileURL(outfile))).default()) {
      const { value, baseline, unit } = row;
      const ratio = `${figure(value)} against ${figure(baseline)} ${unit} (${(value / baseline).toFixed(2)}×)`;
      if (row.target)
        console.log(`  ${row.met ? 'met   ' : 'MISSED'}  ${row.name}: ${ratio}; target ${row.target}`);
      else console.log(`          ${row.name}: ${ratio}; no target`);
    }
  } catch (error) {
    console.error(`  could not run: ${error.stack}`);
    process.exitCode = 1;
  }
}
