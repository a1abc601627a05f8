// `npm test` runs this in the background.
import { fetchTools } from './lib/tools.js';

if (!fetchTools()) process.exitCode = 1;
