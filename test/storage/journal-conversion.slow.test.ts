import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openServer } from '../support/server.ts';
import { beforeEachWrite, fail } from './faulty-disk.js';
import { copyOf, onDisk, openShowFile } from './support.ts';

const FIXTURE = 'test/fixtures/evening-v1';
const answersOf = (name) => JSON.parse(readFileSync(join(FIXTURE, `${name}.answers.json`), 'utf8'));
const folderOf = (name) => copyOf(join(FIXTURE, name));
const told = async (show) => (await show.get('/api/notices')).notices.map(({ text }) => text).join('\n');

async function expectTheSameEvening(show, name, differences = {}) {
  const { state, results, upcoming } = answersOf(name);
  expect(await show.state()).toEqual({ ...state, players: expect.any(Object), ...differences });
  expect(await show.get('/api/results')).toEqual(results);
  // What would repeat a word now waits its turn, and a set is dealt with spares.
  const found = await show.get('/api/upcoming?count=100');
  const { version: _, ...kinds } = upcoming;
  for (const [kind, items] of Object.entries(kinds)) {
    expect(found[kind][0]).toMatchObject(items[0]);
    expect(found[kind]).toEqual(expect.arrayContaining(items.map((item) => expect.objectContaining(item))));
  }
}

test.each(['killed', 'undone'])(
  'the evening "%s" is converted once, and its originals are kept',
  async (name) => {
    const dataDir = folderOf(name);
    const first = await openServer({ dataDir });
    await expectTheSameEvening(first, name);
    expect(await told(first)).not.toMatch(/damaged/);
    await first.close();
    expect(onDisk(join(dataDir, 'journal-v1'))).toEqual(onDisk(join(FIXTURE, name, 'journal')));

    const converted = onDisk(dataDir);
    const second = await openServer({ dataDir });
    await expectTheSameEvening(second, name);
    expect(await told(second)).not.toMatch(/damaged/);
    expect(onDisk(dataDir)).toEqual(converted);
  },
);

test('undo reaches back through every converted game, and redo comes forward again after a restart', async () => {
  const dataDir = folderOf('killed');
  const { redone, undone, results } = answersOf('killed');
  const show = await openServer({ dataDir });
  for (const _ of redone) await show.send('redo');
  for (const [format, segment, awaiting] of undone)
    expect(await show.send('undo')).toMatchObject({
      format: segment === 'idle' ? expect.any(String) : format,
      segment,
      awaiting,
    });
  expect((await show.post({ type: 'undo' })).status).toBe(409);
  await show.close();
  const again = await openServer({ dataDir });
  for (const _ of undone.slice(redone.length)) await again.send('redo');
  expect(await again.get('/api/results')).toEqual(results);
});

test("the buzz-in round's names and tallies come along, and it is still on", async () => {
  const { interruption } = await (await openServer({ dataDir: folderOf('undone') })).view('host');
  expect([interruption.on, interruption.players[4]]).toMatchObject([
    true,
    { id: 'b5', name: 'Hana', tally: 2 },
  ]);
});

test('a disk that fails at any write of the conversion loses nothing, then or at the next launch', async () => {
  for (let failFrom = 1, writes = 1; failFrom <= writes; failFrom++) {
    const dataDir = folderOf('undone');
    writes = 0;
    const mend = beforeEachWrite((_, path) => {
      if (String(path).includes('journal') && ++writes >= failFrom) fail('ENOSPC');
    });
    const show = await openServer({ dataDir }).catch(mend);
    await expectTheSameEvening(show, 'undone', { saved: writes < failFrom }).finally(() =>
      show.close().finally(mend),
    );
    const again = await openServer({ dataDir });
    await expectTheSameEvening(again, 'undone');
    expect(onDisk(join(dataDir, 'journal-v1'))).toEqual(onDisk(join(FIXTURE, 'undone/journal')));
    await again.close();
  }
});

test('steps taken while the conversion cannot be saved are saved with it', async () => {
  const dataDir = folderOf('killed');
  const mend = beforeEachWrite(() => fail('EROFS'));
  const show = await openServer({ dataDir }).catch(mend);
  const unsaved = await show.send('abandon').finally(mend);
  await show.close();
  expect(await (await openServer({ dataDir })).state()).toEqual({ ...unsaved, saved: true });
});

test('a conversion that was killed between its two renames is finished', async () => {
  const dataDir = folderOf('killed');
  await (await openServer({ dataDir })).close();
  renameSync(join(dataDir, 'journal'), join(dataDir, 'journal.new'));
  await expectTheSameEvening(await openServer({ dataDir }), 'killed');
  expect(existsSync(join(dataDir, 'journal.new'))).toBe(false);
});

test.each([
  ['a changed letter in a header', (text) => text.replace('"record"', '"recOrd"')],
  ['a header that names itself as previous', (text) => text.replace(/"previous":\d+/, '"previous":8')],
  ['its second half gone', (text) => text.slice(0, text.length / 2)],
])('an old file with %s is reported, and every game is still in Results', async (_, damage) => {
  const dataDir = folderOf('killed');
  const path = join(dataDir, 'journal/000008.jsonl');
  writeFileSync(path, damage(readFileSync(path, 'utf8')));
  const show = await openServer({ dataDir });
  expect(await told(show)).toMatch(/journal file was damaged.*journal-v1.00000[78]/);
  expect(await show.get('/api/results')).toEqual(answersOf('killed').results);
  expect(readdirSync(join(dataDir, 'journal-v1'))).toHaveLength(13);
});

test("a version 1 show file's champion plays on as one person", async () => {
  const show = await openServer();
  expect((await openShowFile(show, readFileSync(join(FIXTURE, 'show.watchword')))).status).toBe(200);
  const [format, { champion }] = Object.entries(show.parts.show.books()).find(([, book]) => book.champion);
  expect(await show.send({ type: 'start', format })).toMatchObject({
    players: { [champion.seat]: champion.name },
    champion: { seat: champion.seat, wins: champion.wins },
  });
});
