import { defineConfig } from 'vitest/config';

/** Tests that wait on whole processes, or on a disk that fails at each write in turn. `npm test` runs them, and `npm run check` does not. */
const SLOW = 'test/**/*.slow.test.ts';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      // Many of these wait on a socket or a timer, so Vitest need not leave a core spare.
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: [SLOW], maxWorkers: '100%' },
      },
      { extends: true, test: { name: 'slow', include: [SLOW], sequence: { groupOrder: 1 } } },
    ],
  },
});
