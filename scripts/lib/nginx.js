import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { onPath, ROOT, run, say } from './run.js';

const FOLDER = join(ROOT, '.cache/nginx');
const UNPACKED = join(FOLDER, 'usr/sbin/nginx');

export const findNginx = () => onPath('nginx') ?? (existsSync(UNPACKED) ? UNPACKED : undefined);

/** Debian's package is only unpacked. Installing it would start a web server on port 80, and fail if that did. */
export function unpackNginx() {
  say('Unpacking from Debian: nginx');
  mkdirSync(FOLDER, { recursive: true });
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['download', '-qq', '-o', 'APT::Sandbox::User=root', 'nginx'], { cwd: FOLDER });
  for (const file of readdirSync(FOLDER))
    if (file.endsWith('.deb')) run('dpkg-deb', ['-x', file, '.'], { cwd: FOLDER });
}
