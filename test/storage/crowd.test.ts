import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CROWD_LIMITS } from '../../show/wire/crowd.ts';
import { phone, withCrowd } from '../crowd/support.ts';
import { keptData } from '../support/server.ts';

const HEADER = '{"crowd":"watchword","version":1}\n';
const joined = (who, name) => `${JSON.stringify({ t: 'join', who, key: `relay:${who}`, name })}\n`;
const noticesOf = async (show) => (await show.get('/api/notices')).notices.map(({ text }) => text).join();

function holding(text) {
  const dataDir = keptData();
  mkdirSync(dataDir, { recursive: true });
  writeFileSync(join(dataDir, 'crowd.jsonl'), text);
  return dataDir;
}

test('names, points and guesses in play outlast a restart, even one that lost the last write', async () => {
  const first = await withCrowd();
  const { dataDir } = first;
  await first.begin('password-1961');
  const eve = await phone(first, 'Eve');
  await eve.answer(await first.answer());
  await first.play('right', 'wrong');
  await eve.answer(await first.answer());
  await first.close();

  const second = await withCrowd({ dataDir });
  const back = await phone(second, null, eve.key);
  expect(back.feeds.crowdMe).toMatchObject({ name: 'Eve', points: 1000 });
  expect((await back.answer('zzzz')).error).toMatch(/one guess/);
  const file = join(dataDir, 'crowd.jsonl');
  const beforeRuling = readFileSync(file);
  await second.send('right');
  await second.close();
  writeFileSync(file, beforeRuling);
  appendFileSync(file, '{"t":"cou');

  for (let restarts = 0; restarts < 2; restarts++) {
    const again = await withCrowd({ dataDir });
    expect(await again.points()).toEqual({ Eve: 1900 });
    expect(await noticesOf(again)).not.toMatch(/damaged/);
    await again.close();
  }
});

test('a damaged line costs only itself, and the original is kept', async () => {
  const dataDir = holding(`${HEADER}${joined(1, 'Eve')}{"t":"jo??\n${joined(3, 'Gus')}`);
  const show = await withCrowd({ dataDir });
  expect((await show.get('/api/crowd')).players).toBe(2);
  expect(await noticesOf(show)).toMatch(/crowd file was damaged/);
  expect(readdirSync(dataDir).filter((name) => name.startsWith('crowd.jsonl.damaged'))).toHaveLength(1);
});

test('a newer version’s file is left untouched', async () => {
  const text = HEADER.replace('1', '2') + joined(1, 'Eve');
  const show = await withCrowd({ dataDir: holding(text) });
  await phone(show, 'Fay');
  expect(await noticesOf(show)).toMatch(/newer Watchword/);
  await show.close();
  expect(readFileSync(join(show.dataDir, 'crowd.jsonl'), 'utf8')).toBe(text);
});

test('when the file cannot be written the audience plays on, and saving catches up', async () => {
  const show = await withCrowd();
  const file = join(show.dataDir, 'crowd.jsonl');
  mkdirSync(file);
  await phone(show, 'Eve');
  expect((await show.state()).saved).toBe(false);
  rmSync(file, { recursive: true });
  await expect.poll(async () => (await show.state()).saved, { timeout: 10_000 }).toBe(true);
  expect(readFileSync(file, 'utf8')).toMatch(/^\{"crowd".*\n.*"Eve"\}\n$/);
});

test('a full house refuses a newcomer, and a new audience keeps the old one’s file', async () => {
  const everyone = Array.from({ length: CROWD_LIMITS.people }, (_, who) => joined(who, `P${who}`));
  const show = await withCrowd({ dataDir: holding(HEADER + everyone.join('')) });
  await show.begin('password-1961');
  const refused = await show.post({ type: 'crowd-guess', name: 'Late', text: 'zzzz' });
  expect([refused.status, (await refused.json()).error]).toEqual([409, 'The house is full: 5,000 can play.']);
  await show.send('crowd-clear');
  await show.send('crowd-clear');
  expect(await show.guess('Late')).toBe(200);
  expect(readFileSync(join(show.dataDir, 'crowd-before.jsonl'), 'utf8')).toBe(HEADER + everyone.join(''));
});

test('the host is told of an audience that is left from an earlier night', async () => {
  const dataDir = holding(HEADER + joined(1, 'Eve'));
  const lastWeek = new Date(Date.now() - 7 * 86_400_000);
  utimesSync(join(dataDir, 'crowd.jsonl'), lastWeek, lastWeek);
  const show = await withCrowd({ dataDir });
  expect(await noticesOf(show)).toMatch(/earlier night/);
  await show.send('crowd-clear');
  expect(await noticesOf(show)).not.toMatch(/earlier night/);
});
