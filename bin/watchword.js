#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const cli = new URL('../dist/node/cli.js', import.meta.url);

if (existsSync(cli)) {
  await import(cli.href);
} else {
  const folder = fileURLToPath(new URL('..', import.meta.url));
  console.error(`Watchword is not built yet. Run "node scripts/start.js" in ${folder}`);
  process.exitCode = 1;
}
