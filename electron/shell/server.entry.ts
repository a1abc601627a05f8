import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { messageOf } from '../../show/wire/refusal.ts';
import type { ShellPort } from '../server/displays/messages.ts';
import { serveShell } from '../server/displays/serve-shell.ts';
import { startServer } from '../server/start.ts';

const shell: ShellPort = {
  post: (message) => process.parentPort.postMessage(message),
  listen: (listener) => process.parentPort.on('message', ({ data }) => listener(data)),
};

/** A utility process cannot be started with V8's flags, so the collector is asked for here. */
function tidy(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')({ type: 'major', execution: 'sync', flavor: 'last-resort' });
}

try {
  const server = await startServer(JSON.parse(process.argv[2] ?? ''));
  serveShell(server, shell);
  shell.listen((message) => {
    if (message.t === 'tidy') tidy();
    if (message.t === 'stop') void server.close().finally(() => process.exit());
  });
} catch (error) {
  shell.post({ t: 'failed', reason: messageOf(error) });
}
