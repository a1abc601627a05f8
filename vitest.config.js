import { defineConfig } from 'vitest/config';

/** Whole processes, long simulations, and every fault in turn. `npm test` runs them, and `npm run check` does not. */
const SLOW = 'test/**/*.slow.test.ts';

export default defineConfig({
  test: {
    reporters: ['default', './scripts/lib/failure-reporter.js'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Many tests wait on a socket or a timer, so Vitest need not leave a core spare.
    maxWorkers: '100%',
    setupFiles: process.env.UNDER_WINE ? ['test/support/wine.js'] : [],
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: [SLOW] } },
      { extends: true, test: { name: 'slow', include: [SLOW], sequence: { groupOrder: 1 } } },
    ],
  },
});
