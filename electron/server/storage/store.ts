import { copyFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Store, StoreSpec } from '../parts.ts';
import { asideName, readIfThere, writeWhole } from './files.ts';
import { salvageJson } from './salvage-json.ts';
import type { Saving } from './saving.ts';

export function openStore<T>(folder: string, name: string, spec: StoreSpec<T>, saving: Saving): Store<T> {
  const path = join(folder, `${name}.json`);
  const text = readIfThere(path);
  const { json, whole } = text === null ? { json: null, whole: true } : salvageJson(text);
  const file = (json ?? {}) as { version?: unknown; value?: unknown };
  const newer = typeof file.version === 'number' && file.version > spec.version;
  const parsed = text === null || newer ? null : spec.schema.safeParse(file.value);
  let value = parsed?.success ? parsed.data : spec.initial;

  const damaged = parsed && !(whole && parsed.success && keeps(parsed.data, file.value));
  let keepAs = damaged ? asideName(path) : null;
  const save = () =>
    saving.attempt(name, () => {
      if (keepAs) copyFileSync(path, keepAs);
      keepAs = null;
      writeWhole(path, `${JSON.stringify({ version: spec.version, value })}\n`);
    });

  if (newer) saving.leaveUntouched(name);
  if (keepAs) {
    saving.tellDamaged(name, basename(keepAs));
    save();
  }
  return {
    get value() {
      return value;
    },
    set(next) {
      value = next;
      if (!newer) save();
    },
  };
}

/** Whether reading kept everything that was stored. Defaults for newer fields are no loss. */
function keeps(read: unknown, stored: unknown): boolean {
  if (!read || !stored || typeof read !== 'object' || typeof stored !== 'object')
    return isDeepStrictEqual(read, stored);
  return Object.entries(stored).every(([key, part]) => keeps((read as Record<string, unknown>)[key], part));
}
