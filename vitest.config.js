import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { ROOT } from './scripts/lib/run.js';

/** Whole processes, long simulations, and every fault in turn. `npm test` runs them, and `npm run check` does not. */
const SLOW = 'test/**/*.slow.test.ts';
/** Left until late, one of these would run alone while the other cores stood idle. */
const LONGEST = /\/(kill|show-file-faults|changes)\.slow\./;
const CHANGES_GLOBALS = /\bvi\.(?!fn\b|wait)|\bglobalThis\b|faulty-disk/;

/** Each of these gets a process of its own. The other unit tests share theirs, and so import the server only once. */
const mocking = readdirSync(join(ROOT, 'test'), { recursive: true, encoding: 'utf8' })
  .map((file) => `test/${file.replaceAll('\\', '/')}`)
  .filter(
    (file) => file.endsWith('.test.ts') && CHANGES_GLOBALS.test(readFileSync(join(ROOT, file), 'utf8')),
  );

class LongestFirst extends BaseSequencer {
  /**
   * @override
   * @param {import('vitest/node').TestSpecification[]} files
   */
  async sort(files) {
    return (await super.sort(files)).sort(
      (a, b) => Number(LONGEST.test(b.moduleId)) - Number(LONGEST.test(a.moduleId)),
    );
  }
}

export default defineConfig({
  test: {
    reporters: ['default', './scripts/lib/failure-reporter.js'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Many tests wait on a socket or a timer, so Vitest need not leave a core spare.
    maxWorkers: '100%',
    sequence: { sequencer: LongestFirst },
    setupFiles: process.env.UNDER_WINE ? ['test/support/wine.js'] : [],
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: [SLOW, ...mocking], isolate: false },
      },
      { extends: true, test: { name: 'unit-mocking', include: mocking, exclude: [SLOW] } },
      { extends: true, test: { name: 'slow', include: [SLOW] } },
    ],
  },
});
