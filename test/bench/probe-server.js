// Runs the real server, and collects its garbage when the probe asks.
import { Session } from 'node:inspector/promises';
import { pathToFileURL } from 'node:url';

process.on('SIGUSR2', async () => {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
});

await import(pathToFileURL(process.argv.at(-1)));
