import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../support/folders.ts';
import { serve } from '../support/serve.ts';

test.each([
  [['dance'], /"dance" is not a command/],
  [['serve', '--prot', '1'], /--prot/],
  [['serve', '--port', 'eighty'], /--port takes a number/],
  [['serve', '--port', '7300', '--guest-port', '7300'], /--guest-port must differ from --port/],
  [['serve', '--data', join(ROOT, 'LICENSE')], /is not a folder/],
])('watchword %j says what is wrong', (args, words) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, 'bin/watchword.js'), ...args], {
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect([status > 0, stdout, stderr]).toEqual([true, '', expect.stringMatching(words)]);
});

test.runIf(process.platform === 'win32')(
  'npm.cmd, as the README has it, starts the show with its options',
  () => {
    const { status, stdout } = spawnSync('npm.cmd start -- --help', {
      cwd: ROOT,
      shell: true,
      encoding: 'utf8',
    });
    expect([status, stdout]).toEqual([0, expect.stringContaining('--data DIR')]);
  },
);

test('serve prints addresses that each open a page, under a content policy', async () => {
  const show = await serve();
  onTestFinished(() => show.stop());
  expect(Object.keys(show.screens)).toEqual([
    'host',
    'stage',
    'stream',
    'givers',
    'p1',
    'p2',
    'p3',
    'p4',
    'presenter',
    'waiting',
    'house',
    'crowd',
  ]);
  for (const address of Object.values(show.screens)) {
    const response = await fetch(address);
    expect([response.status, response.headers.get('content-security-policy')]).toEqual([
      200,
      expect.stringContaining("default-src 'self'"),
    ]);
  }
});

test.runIf(process.platform === 'linux').each([
  [[], '0100007F'],
  [['--lan'], '00000000'],
])('with %j the kernel has it listening on %s', async (args, address) => {
  const show = await serve({ args });
  onTestFinished(() => show.stop());
  const port = Number(new URL(show.url).port).toString(16).toUpperCase().padStart(4, '0');
  const listeners = readFileSync('/proc/net/tcp', 'utf8').matchAll(
    new RegExp(`(\\w{8}):${port} 0{8}:0000 0A`, 'g'),
  );
  expect([...listeners].map(([, bound]) => bound)).toEqual([address]);
});
