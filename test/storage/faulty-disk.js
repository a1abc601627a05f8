import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const WRITES = [
  [fs, ['writeFileSync', 'renameSync', 'unlinkSync', 'rmSync', 'ftruncateSync', 'fdatasyncSync']],
  [fs.promises, ['writeFile', 'rename', 'unlink']],
];

/** Calls `before` ahead of each change to the disk, which fails if it throws. Returns what puts the disk back. */
export function beforeEachWrite(before) {
  const real = WRITES.flatMap(([home, names]) => names.map((name) => [home, name, home[name]]));
  for (const [home, name, write] of real) {
    const watched = (...args) => {
      before(name, ...args);
      return write(...args);
    };
    home[name] = home === fs ? watched : async (...args) => watched(...args);
  }
  syncBuiltinESMExports();
  return () => {
    for (const [home, name, write] of real) home[name] = write;
    syncBuiltinESMExports();
  };
}

export function fail(code) {
  throw Object.assign(new Error(code), { code });
}

// Loaded into a served process, this kills it at a chosen write, counted from its first large file.
if (process.env.KILL_AT_WRITE) {
  let count = 0;
  beforeEachWrite((name) => {
    if (count || name === 'writeFile') count++;
    if (count === Number(process.env.KILL_AT_WRITE)) process.kill(process.pid, 'SIGKILL');
  });
}
