import { JOURNAL_VERSION, parseLine, versionOf } from '../../engine/journal/format.ts';
import { fromVersion1, type Migrated } from './from-version-1.ts';

/** Each turns a whole folder of one version into the next. The first takes version 1. */
const JOURNAL_MIGRATIONS: ((files: Map<number, string>) => Migrated)[] = [fromVersion1];

/** Null if the file is too damaged to tell. One wrong digit must not send a folder through a migration. */
export function versionIn(text: string): number | null {
  const stated = versionOf(text) ?? 0;
  if (stated > JOURNAL_VERSION) return stated;
  if (text.split('\n').some(parseLine)) return Math.max(stated, 2);
  return text.includes('"sum":"') || !/"t":"(ledger|step)"/.test(text) ? null : 1;
}

export const migrateJournal = (files: Map<number, string>, version: number): Migrated =>
  JOURNAL_MIGRATIONS.slice(version - 1).reduce<Migrated>(
    (so, migrate) => {
      const next = migrate(so.files);
      return { files: next.files, damaged: [...so.damaged, ...next.damaged] };
    },
    { files, damaged: [] },
  );
