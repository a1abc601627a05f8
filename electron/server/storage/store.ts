import { isUtf8 } from 'node:buffer';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { type Migrations, migrate, NewerVersion, versionOf } from '../../../show/wire/migrations.ts';
import { asideName, bytesIfThere, discard, originalName, writeWhole } from './files.ts';
import { salvageJson } from './salvage-json.ts';
import type { Saving } from './saving.ts';

export interface StoreSpec<T> {
  /** Each takes the stored value and returns the next version's. */
  migrations: Migrations;
  /** Give each field a `.catch(default)`: what is readable in a damaged file is then recovered. */
  schema: z.ZodType<T>;
  initial: T;
  /** The files in the data folder that a value points at. One is deleted when the stored value no longer does. */
  files?(value: T): string[];
}

/** A versioned JSON file. Damage, a newer version and a failing disk become notices. */
export interface Store<T> {
  readonly value: T;
  /** Takes effect at once and never throws. If the disk fails, saving catches up later. */
  set(value: T): void;
  /** For a `Batch`, which writes the file itself. Throws if the file may not be replaced. */
  draft(value: T): StoreDraft;
}

export interface StoreDraft {
  file: string;
  text: string;
  /** The files that only the old value points at. */
  unused: string[];
  /** Called once the write is certain. */
  adopt(): void;
}

interface StoreFolder {
  path: string;
  saving: Saving;
  /** Where a file's content is to be read from. */
  locate(file: string): string;
  /** Throws if nothing may be written yet. */
  beforeWrite(): void;
}

export function openStore<T>(folder: StoreFolder, name: string, spec: StoreSpec<T>): Store<T> {
  const { saving } = folder;
  const file = `${name}.json`;
  const path = join(folder.path, file);
  let value = spec.initial;
  /** The file as it was found, until a copy has been kept. */
  let original: { path: string; bytes: Buffer } | null = null;
  let barred: string | null = null;

  try {
    const bytes = bytesIfThere(folder.locate(file));
    if (bytes) {
      const { version, damaged, ...read } = readStored(bytes, spec);
      value = read.value;
      if (damaged || version !== versionOf(spec.migrations))
        original = { path: damaged ? asideName(path) : originalName(path, version), bytes };
      if (damaged && original) saving.tellDamaged(name, basename(original.path));
    }
  } catch (error) {
    barred = `${file} ${error instanceof NewerVersion ? error.message : 'cannot be read'}`;
    if (error instanceof NewerVersion) saving.leaveUntouched(name);
    else saving.leaveUnread(file);
  }
  let stored = value;

  function draft(next: T): StoreDraft {
    if (barred) throw new Error(barred);
    folder.beforeWrite();
    if (original) writeWhole(original.path, original.bytes);
    original = null;
    const needed = spec.files?.(next) ?? [];
    return {
      file,
      text: `${JSON.stringify({ version: versionOf(spec.migrations), value: next })}\n`,
      unused: (spec.files?.(stored) ?? []).filter((old) => !needed.includes(old)),
      adopt() {
        [value, stored] = [next, next];
      },
    };
  }

  const save = () =>
    saving.attempt(name, () => {
      const { text, unused, adopt } = draft(value);
      writeWhole(path, text);
      adopt();
      for (const old of unused) discard(join(folder.path, old));
    });

  if (original) save();
  return {
    get value() {
      return value;
    },
    set(next) {
      value = next;
      if (barred) saving.dropChange();
      else save();
    },
    draft,
  };
}

/** Reads as much as can be read. Throws only `NewerVersion`. */
function readStored<T>(bytes: Buffer, spec: StoreSpec<T>): { value: T; version: unknown; damaged: boolean } {
  const { json, whole } = salvageJson(bytes.toString());
  let { version, value } = (json ?? {}) as { version?: unknown; value?: unknown };
  let sound = whole && isUtf8(bytes);
  try {
    value = migrate(spec.migrations, version, value);
  } catch (error) {
    if (error instanceof NewerVersion) throw error;
    sound = false;
  }
  const parsed = spec.schema.safeParse(value);
  if (!parsed.success) return { value: spec.initial, version, damaged: true };
  return { value: parsed.data, version, damaged: !sound || !keeps(parsed.data, value) };
}

/** Whether reading kept everything that was stored. Defaults for newer fields are no loss. */
function keeps(read: unknown, stored: unknown): boolean {
  if (!read || !stored || typeof read !== 'object' || typeof stored !== 'object')
    return isDeepStrictEqual(read, stored);
  return Object.entries(stored).every(([key, part]) => keeps((read as Record<string, unknown>)[key], part));
}

export interface Changeable<T> {
  readonly value: T;
  change(changes: Partial<T>): void;
}

/** A store that is changed a few fields at a time, and tells of each change. */
export function changeable<T extends object>(store: Store<T>, changed: () => void): Changeable<T> {
  return {
    get value() {
      return store.value;
    },
    change(changes) {
      store.set({ ...store.value, ...changes });
      changed();
    },
  };
}
