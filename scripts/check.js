// The checks that are quick enough to run between commits. `npm test` runs these and the rest.
import { setUp } from './lib/set-up.js';
import { QUICK_STEPS, runSteps } from './lib/steps.js';

setUp();
await runSteps(QUICK_STEPS);
