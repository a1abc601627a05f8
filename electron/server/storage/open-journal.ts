import { basename } from 'node:path';
import { type Archive, MemoryArchive } from '../../../show/engine/journal/archive.ts';
import { JOURNAL_VERSION, NewerJournal } from '../../../show/engine/journal/format.ts';
import { migrateJournal, versionIn } from '../../../show/evening/migrations/journal-migrations.ts';
import { readIfThere } from './files.ts';
import { JournalFiles } from './journal-files.ts';
import type { JournalFolder } from './journal-folder.ts';
import type { Saving } from './saving.ts';

/** Opens a journal, converting an older one first. One that is newer or unreadable is left, and memory stands in. */
export function openJournal<T>(folder: JournalFolder, saving: Saving, open: (archive: Archive) => T): T {
  try {
    folder.finishSwap();
    return open(upToDate(folder, saving));
  } catch (error) {
    saving.leaveJournal(folder.name, error instanceof NewerJournal ? 'newer' : 'unreadable');
    return open(new MemoryArchive());
  }
}

function upToDate(folder: JournalFolder, saving: Saving): JournalFiles {
  const ids = folder.ids();
  const textOf = (id: number) => readIfThere(folder.pathOf(id)) ?? '';
  const version = ids.reduceRight<number | null>((found, id) => found ?? versionIn(textOf(id)), null);
  if (version === null || version === JOURNAL_VERSION) return new JournalFiles(folder, saving);
  if (version > JOURNAL_VERSION) throw new NewerJournal();

  const { files, damaged } = migrateJournal(new Map(ids.map((id) => [id, textOf(id)])), version);
  const keepAs = folder.originalsPath(version);
  const archive = new JournalFiles(folder, saving, { files, keepAs });
  for (const id of damaged)
    archive.tellDamaged(`The original is kept as ${basename(keepAs)}/${basename(folder.pathOf(id))}.`);
  return archive;
}
