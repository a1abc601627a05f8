import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { discard, isDraft } from './files.ts';

/** Watchword writes no deeper, and `--data` may name a folder that holds a great deal else. */
const DEPTH = 3;
/** Electron's own files, and journals that are being converted or have been. */
const NOT_OURS = /^(profile|(journal|rehearsal)(\.new|-v\d.*))$/;

/** Every file that version 1.0 wrote. Its drafts had a random 32-bit number after the name. */
const FIRST_FILES = [
  /^(access|buzzers|cue-cards|displays|holds|look|osc|phones|settings|sound|words)\.json$/,
  /^(journal|rehearsal)\/\d+\.jsonl$/,
  /^packs\/.+\.jsonl$/,
  /^look\/(logo|background)-[0-9a-f]+\.(png|jpeg|webp)$/,
  /^sounds\/[\w-]+-[0-9a-f]+\.wav$/,
];
/** People number their own copies too: with a small number, or with a date. */
const CHOSEN_NUMBER = /^(\d{1,4}|0\d*|(20)?[2-4]\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01]))$/;

function isLeftover(file: string): boolean {
  if (isDraft(file)) return true;
  const [, name = '', ending = ''] = /^(.+)\.(\d{1,10}|tmp)$/.exec(file) ?? [];
  return FIRST_FILES.some((pattern) => pattern.test(name)) && !CHOSEN_NUMBER.test(ending);
}

/** Deletes the drafts that a crash left behind, but for those in `keep`. */
export function clearLeftovers(dataDir: string, keep: string[], within: string[] = []): void {
  for (const entry of entriesOf(join(dataDir, ...within))) {
    const path = [...within, entry.name];
    const file = path.join('/');
    if (entry.isDirectory()) {
      if (path.length < DEPTH && !NOT_OURS.test(file)) clearLeftovers(dataDir, keep, path);
    } else if (isLeftover(file) && !keep.includes(file)) discard(join(dataDir, file));
  }
}

/** A folder that cannot be read is reported by whatever needs it. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
