import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { SectionFormat } from '../../electron/server/show-file/section.ts';
import { DataFolder } from '../../electron/server/storage/data-folder.ts';
import { Saving } from '../../electron/server/storage/saving.ts';
import { NewerVersion } from '../../show/wire/migrations.ts';
import { keptFolder } from '../support/server.ts';
import { beforeEachWrite, fail } from './faulty-disk.js';

/** Version 1 held a name, version 2 a list of names, and version 3 holds a list of guests. */
function guestList(text) {
  const folder = keptFolder();
  writeFileSync(join(folder, 'guests.json'), text);
  const migrations = [
    vi.fn((name) => [name]),
    vi.fn((names) => ({ guests: names.map((name) => name.trim()) })),
  ];
  const spec = { migrations, schema: z.object({ guests: z.array(z.string()) }), initial: { guests: [] } };
  const told = [];
  function open() {
    const saving = new Saving(
      { raise: (_id, _level, text) => told.push(text), clear() {}, check() {} },
      folder,
    );
    onTestFinished(() => saving.close());
    return { saving, store: new DataFolder(folder, saving).store('guests', spec) };
  }
  const files = () =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  return { open, files, told, runs: () => migrations.map(({ mock }) => mock.calls.length) };
}

const CURRENT = '{"version":3,"value":{"guests":["Ana"]}}\n';

describe('a store', () => {
  test.each([
    [1, '"Ana"', [1, 1]],
    [2, '["Ana"]', [0, 1]],
  ])('of version %i is migrated once, and its original kept', (version, value, runs) => {
    const original = `{"version":${version},"value":${value}}`;
    const list = guestList(original);
    for (const { store } of [list.open(), list.open()]) expect(store.value).toEqual({ guests: ['Ana'] });
    expect(list.files()).toEqual({ 'guests.json': CURRENT, [`guests.json.v${version}`]: original });
    expect([list.runs(), list.told]).toEqual([runs, []]);
  });

  test('is not replaced until its original has been kept', () => {
    const original = '{"version":1,"value":"Ana"}';
    const list = guestList(original);
    const mend = beforeEachWrite(
      (name, path) => name === 'writeFileSync' && /\.v1/.test(path) && fail('ENOSPC'),
    );
    onTestFinished(mend);
    const { store, saving } = list.open();
    expect([store.value, saving.saved, list.files()]).toEqual([
      { guests: ['Ana'] },
      false,
      { 'guests.json': original },
    ]);
    mend();
    saving.retry();
    expect(list.files()).toEqual({ 'guests.json': CURRENT, 'guests.json.v1': original });
  });

  test('that a migration cannot read is kept aside as damaged', () => {
    const list = guestList('{"version":2,"value":7}');
    expect(list.open().store.value).toEqual({ guests: [] });
    expect(list.told).toEqual([expect.stringContaining('guests file was damaged')]);
    expect(Object.values(list.files())).toContain('{"version":2,"value":7}');
  });

  test('of a newer version is left untouched', () => {
    const list = guestList('{"version":4,"value":1}');
    list.open().store.set({ guests: ['Ben'] });
    expect([list.files(), list.runs()]).toEqual([{ 'guests.json': '{"version":4,"value":1}' }, [0, 0]]);
    expect(list.told).toEqual([expect.stringContaining('newer Watchword')]);
  });
});

test("a show file's section is migrated with its files", () => {
  const photo = Buffer.from('photo');
  const first = new SectionFormat('guests.json', []);
  const second = new SectionFormat('guests.json', [
    ({ fields, files }) => ({ fields: { guests: [fields.name] }, files: { 'guest-1': files.photo } }),
  ]);
  const current = { fields: { guests: ['Ana'] }, files: { 'guest-1': photo } };
  expect(second.read(first.write({ name: 'Ana' }, { photo }))).toEqual(current);
  expect(second.read(second.write(current.fields, current.files))).toEqual(current);
  expect(() => first.read(second.write(current.fields))).toThrow(NewerVersion);
});
