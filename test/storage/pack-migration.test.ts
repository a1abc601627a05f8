import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { copyFolder } from '../support/folders.ts';
import { keptData, openServer } from '../support/server.ts';
import { feedsOf } from './support.ts';

/** Stands in for a later Watchword, whose packs have one migration. Other formats pass through it unchanged. */
vi.mock('../../show/wire/migrations.ts', async (original) => {
  const real = await original();
  const mark = (old) => (old?.head ? { ...old, head: { ...old.head, name: `${old.head.name} II` } } : old);
  return {
    ...real,
    versionOf: (migrations) => real.versionOf([...migrations, mark]),
    migrate: (migrations, version, data) => real.migrate([...migrations, mark], version, data),
  };
});

test('an older pack is migrated once, and its original kept', async () => {
  const [dataDir, source] = [keptData(), 'test/fixtures/data-v1/packs'];
  const [name] = readdirSync(source);
  const original = readFileSync(join(source, name), 'utf8');
  copyFolder(source, join(dataDir, 'packs'));
  const head = JSON.parse(original.split('\n')[0]);
  for (let launch = 0; launch < 2; launch++) {
    const show = await openServer({ dataDir });
    expect(
      (await feedsOf(show)).library.packs.filter(({ origin }) => origin === 'own').map((pack) => pack.name),
    ).toEqual([`${head.name} II`]);
    await show.close();
  }
  const stored = (file) => readFileSync(join(dataDir, 'packs', file), 'utf8');
  expect(JSON.parse(stored(name).split('\n')[0])).toEqual({ ...head, version: 2, name: `${head.name} II` });
  expect(stored(`${name}.v1`)).toBe(original);
});
