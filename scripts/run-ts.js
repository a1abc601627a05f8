// Runs a TypeScript script, as in `node scripts/run-ts.js scripts/lexicon/main.ts`. Later arguments are the script's.
import { giveUp } from './lib/run.js';
import { checkNode, install } from './lib/set-up.js';
import { importTypeScript } from './lib/typescript.js';

const [script] = process.argv.splice(2, 1);
if (!script) giveUp('Name the script to run: node scripts/run-ts.js FILE.ts');
checkNode();
if (!install()) giveUp('The packages could not be installed: see above.');
await importTypeScript(script);
