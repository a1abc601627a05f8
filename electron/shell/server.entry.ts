import { messageOf } from '../../show/wire/refusal.ts';
import type { ShellPort } from '../server/displays/protocol.ts';
import { serveShell } from '../server/displays/serve-shell.ts';
import { startServer } from '../server/start.ts';

const shell: ShellPort = {
  post: (message) => process.parentPort.postMessage(message),
  listen: (listener) => process.parentPort.on('message', ({ data }) => listener(data)),
};

try {
  const server = await startServer(JSON.parse(process.argv[2] ?? ''));
  serveShell(server, shell);
  shell.listen((message) => {
    if (message.t === 'stop') void server.close().finally(() => process.exit());
  });
} catch (error) {
  shell.post({ t: 'failed', reason: messageOf(error) });
}
