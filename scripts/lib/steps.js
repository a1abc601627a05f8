import { takeFailures } from './failure-reporter.js';
import { say, tool } from './run.js';

/** @param {'unit*' | 'slow'} project Matches names in vitest.config.js. */
export const vitest = (project) => tool('vitest', 'vitest', ['run', '--project', project]);

/** All of `npm run check`, and the start of `npm test`. */
export const QUICK_STEPS = {
  'Lint (Biome)': () => tool('@biomejs/biome', 'biome', ['check', '.']),
  'Types (tsc)': () => tool('typescript', 'tsc', []),
  'Rules, engine and server (Vitest)': () => vitest('unit*'),
};

/**
 * Runs every step, even after one has failed, and then sums them up, with the tests that failed.
 * @param {Record<string, () => boolean | Promise<boolean>>} steps
 */
export async function runSteps(steps) {
  // Drops what an earlier run left.
  takeFailures();
  const results = [];
  for (const [name, step] of Object.entries(steps)) {
    say(name);
    const began = performance.now();
    const passed = await step();
    results.push({ name, passed, seconds: Math.round((performance.now() - began) / 1000) });
  }

  console.log(`\n${takeFailures()}`);
  for (const { name, passed, seconds } of results)
    say(`${passed ? 'done  ' : 'FAILED'}  ${name}, ${seconds} s`);
  if (!results.every(({ passed }) => passed)) process.exitCode = 1;
}
