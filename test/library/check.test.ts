import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { STARTER_ITEMS } from '../../media/packs/starter.ts';
import { ROOT } from '../support/folders.ts';
import { keptFolder } from '../support/server.ts';
import { csv, manyPuzzles } from './support.ts';

const check = (...args) =>
  spawnSync(process.execPath, [join(ROOT, 'dist/node/cli.js'), 'check', ...args], {
    encoding: 'utf8',
    maxBuffer: 1e8,
  });

function saved(text) {
  const folder = keptFolder();
  writeFileSync(join(folder, 'quiz.csv'), text);
  return join(folder, 'quiz.csv');
}

test('prints the documented fields and no others, and a warning is no failure', () => {
  const file = saved(
    'type,answer,1,2,3,4,5,theme,also\npuzzle,Moon,Cheese,Blue,Tide,Half-full,Lunar,Space,Luna\ncashword,Echo',
  );
  expect(check(file, '--json')).toMatchObject({
    status: 0,
    stdout:
      '{"puzzles":[{"answer":"MOON","words":["CHEESE","BLUE","TIDE","HALF-FULL","LUNAR"]}],"cashwords":["ECHO"],"alphabetics":[],"cards":[],"words":[]}\n',
    stderr: 'warning: sheet "quiz.csv", row 2, column F (4): HALF-FULL is hyphenated.\n',
  });
});

test('exits with 1 on an error, and says where it is', () => {
  const { status, stderr, stdout } = check(saved('type,answer\ncashword,Echo\ncashword,'));
  expect([status, stderr]).toEqual([
    1,
    'error: sheet "quiz.csv", row 3, column B (answer): the answer is missing.\n',
  ]);
  expect(stdout).toContain('1 Cashword');
  expect(check('absent.csv')).toMatchObject({
    status: 1,
    stderr: 'error: absent.csv: There is no such file.\n',
  });
});

test('with no file, reports on the starter library', () => {
  const { status, stdout } = check('--json');
  expect([status, Object.values(JSON.parse(stdout)).flat().length]).toEqual([0, STARTER_ITEMS.length]);
});

test('a long report comes whole through a pipe', () => {
  const { puzzles } = JSON.parse(check(saved(csv(manyPuzzles(20_000))), '--json').stdout);
  expect([puzzles.length, puzzles.at(-1).answer]).toEqual([20_000, 'MYSTERY 19999']);
});
