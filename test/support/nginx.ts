import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { findNginx } from '../../scripts/lib/nginx.js';
import { onPath } from '../../scripts/lib/run.js';
import { ROOT, removeFolder, tempFolder } from './folders.ts';

export const hasNginx = () => Boolean(findNginx() && onPath('openssl'));

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function answers(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(Boolean, () => false)
    .finally(() => socket.destroy());
}

/** Runs the manual's own nginx block on loopback, with a new certificate for `127.0.0.1`. */
export async function startNginx({ port, guestUrl, passHost = true }) {
  const folder = tempFolder();
  const [cert, key] = ['fullchain.pem', 'privkey.pem'].map((name) => join(folder, name));
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=quiz';
  const names = ['-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync('openssl', [...request.split(' '), ...names, '-out', cert, '-keyout', key], {
    stdio: 'ignore',
  });

  const block = /```nginx\n([^`]+)```/
    .exec(readFileSync(join(ROOT, 'docs/remote-players.md'), 'utf8'))[1]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/quiz/', '')
    .replace('http://127.0.0.1:7278', guestUrl)
    .replace(/proxy_set_header Host .*/, (line) => (passHost ? line : ''));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events { worker_connections 8192; }
     http { access_log off; ${temporary.join(' ')} ${block} }`,
  );
  const child = spawn(findNginx(), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  let errors = '';
  child.stderr.on('data', (text) => {
    errors += text;
  });
  const exited = once(child, 'close');
  while (!(await answers(port))) {
    if (child.exitCode !== null) throw new Error(`nginx would not start: ${errors}`);
    await delay(20);
  }
  async function stop() {
    child.kill();
    await exited;
    removeFolder(folder);
  }
  return { ca: readFileSync(cert), stop };
}
