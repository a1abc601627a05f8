// Runs the benchmarks: all of them, or those named, as in `npm run bench -- command frames`.
import { cpus, loadavg } from 'node:os';
import { giveUp, say } from './lib/run.js';
import { setUp } from './lib/set-up.js';
import { importTypeScript } from './lib/typescript.js';

/** @typedef {{ name: string, value: number, baseline: number, unit: string, target?: string, met?: boolean }} Row */

const BENCHMARKS = [
  'key-to-pixel',
  'ruling-to-pixel',
  'command',
  'launch',
  'past-games',
  'long-night',
  'frames',
  'import',
  'crowd',
  'crowd-page',
];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BENCHMARKS.includes(name));
if (unknown) giveUp(`There is no benchmark "${unknown}". There are: ${BENCHMARKS.join(', ')}.`);
setUp();

/** @param {number} value */
const figure = (value) => value.toFixed(value < 100 ? 2 : 0);

say(`${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
for (const name of asked.length ? asked : BENCHMARKS) {
  say(name);
  try {
    /** @type {{ default(): Promise<Row[]> }} */
    const benchmark = await importTypeScript(`test/bench/${name}.ts`);
    for (const row of await benchmark.default()) {
      const { value, baseline, unit } = row;
      const ratio = `${figure(value)} against ${figure(baseline)} ${unit} (${(value / baseline).toFixed(2)}×)`;
      if (row.target)
        console.log(`  ${row.met ? 'met   ' : 'MISSED'}  ${row.name}: ${ratio}; target ${row.target}`);
      else console.log(`          ${row.name}: ${ratio}; no target`);
    }
  } catch (error) {
    console.error('  could not run:', error);
    process.exitCode = 1;
  }
}
