import { basename } from 'node:path';
import { exportItems } from '../media/library/export.ts';
import { guessedLanguage, readReviewed } from '../media/library/read-reviewed.ts';
import { readWordFile } from '../media/library/read-word-file.ts';
import { type Reading, readWords } from '../media/library/read-words.ts';
import { STARTER_ITEMS } from '../media/packs/starter.ts';
import { countKinds, describeContents, MATERIAL_KINDS } from '../show/games/material.ts';
import { counted, describeProblem } from '../show/wire/library.ts';
import type { Item } from '../show/wire/material.ts';

/** `watchword check`: reports on a word file, or on the starter library. Resolves to the exit code. */
export async function check(file: string | undefined, json: boolean, language?: string): Promise<number> {
  const name = file === undefined ? 'Starter library' : basename(file);
  const reading = await readReviewed(
    async (review, options) =>
      file === undefined
        ? readWords(await exportItems(STARTER_ITEMS, 'csv'), name, review, options)
        : readWordFile(file, review, options),
    { language },
  );
  if (reading.guessed && reading.language)
    reading.warnings.unshift({ level: 'warning', place: null, text: guessedLanguage(reading.language) });

  const lines = [...reading.errors, ...reading.warnings].map(
    (problem) => `${problem.level}: ${problem.place ? '' : `${name}: `}${describeProblem(problem)}\n`,
  );
  if (reading.more) lines.push('There are more than these. Put these right and check again.\n');
  await write(process.stderr, lines.join(''));
  await write(
    process.stdout,
    `${json ? JSON.stringify(documented(reading.items)) : summary(name, reading)}\n`,
  );
  return reading.errors.length ? 1 : 0;
}

const documented = (items: Item[]) =>
  Object.fromEntries(
    MATERIAL_KINDS.map(({ kind, json }) => [
      json.key,
      items.filter((item) => item.kind === kind || item.alsoKind === kind).map(json.of),
    ]),
  );

function summary(name: string, { items, errors, warnings }: Reading): string {
  const read = items.length
    ? describeContents({ counts: countKinds(items), size: items.length })
    : 'nothing could be read';
  return `${name}: ${read}. Listed: ${counted(errors.length, ['error', 'errors'])}, ${counted(warnings.length, ['warning', 'warnings'])}.`;
}

/** Waits until a pipe has taken it all, so that exiting cuts nothing off. A reader that has left is no fault. */
const write = (stream: NodeJS.WriteStream, text: string) =>
  new Promise((resolve) => stream.once('error', resolve).write(text, resolve));
