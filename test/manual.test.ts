import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/folders.ts';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((file) => (file.endsWith('.md') ? [`docs/${file}`] : [])),
];

const anchorsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link and picture in %s leads somewhere', (page) => {
  const here = join(ROOT, page);
  const broken = [...readFileSync(here, 'utf8').matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(here), path) : here;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.skipIf(process.platform === 'win32')('whoever may read the build may read all of it', () => {
  const dist = join(ROOT, 'dist');
  const othersMay = (path) => statSync(path).mode & (statSync(path).isFile() ? 0o044 : 0o055);
  const shut = readdirSync(dist, { recursive: true }).filter((name) => {
    const path = join(dist, name);
    return othersMay(path) !== othersMay(statSync(path).isFile() ? join(dist, 'NOTICES.txt') : dist);
  });
  expect(shut).toEqual([]);
});

test('the build carries the licences of what it bundles', () => {
  const notices = readFileSync(join(ROOT, 'dist/NOTICES.txt'), 'utf8');
  for (const name of ['pixi.js', 'preact', 'xstate', 'ws', '@fontsource-variable/unbounded'])
    expect(notices).toContain(`==== ${name} `);
  expect(notices).toMatch(/SIL OPEN FONT LICENSE/i);
  expect(notices).toContain('Princeton University');
});
