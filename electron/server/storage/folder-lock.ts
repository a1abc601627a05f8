import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Claims a data folder by listening on a local socket named after it. The system lets go of that however
 * the process ends, so unlike a lock file it never bars the way after a crash, and it needs no working disk.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const name = `watchword-${createHash('sha256').update(realName(folder)).digest('hex').slice(0, 24)}`;
  // Node 20 pads a Linux name to its full length and Electron's Node does not, so they would never meet.
  const inKernel = { linux: `\0${name}`.padEnd(108, '-'), win32: `\\\\.\\pipe\\${name}` }[
    process.platform as string
  ];
  const path = inKernel ?? join(tmpdir(), `${name}.sock`);
  const inUse = new Error(
    `Another Watchword is already using the data folder ${folder}. Close it, or choose another folder with --data.`,
  );
  if (await answers(path)) throw inUse;
  // Elsewhere the socket is a file, which does outlive a crash.
  if (!inKernel) rmSync(path, { force: true });

  const server = createServer((socket) => socket.destroy()).listen(path);
  await once(server, 'listening').catch((error) => {
    throw error.code === 'EADDRINUSE' ? inUse : error;
  });
  return () => server.close();
}

function realName(folder: string): string {
  try {
    return realpathSync.native(folder);
  } catch {
    return folder;
  }
}

async function answers(path: string): Promise<boolean> {
  const socket = connect(path);
  const answered = await once(socket, 'connect').then(
    () => true,
    () => false,
  );
  socket.destroy();
  return answered;
}
