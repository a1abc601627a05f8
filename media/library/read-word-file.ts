import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { WORD_FILE_BYTES } from '../../show/wire/library.ts';
import { messageOf } from '../../show/wire/refusal.ts';
import { type Reading, type ReadOptions, type Review, readWords, unreadable } from './read-words.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read this file.',
  EBUSY: 'Another program has this file locked. Close it there first.',
};

/** Reads one byte past the limit and no further, which is enough to refuse a huge file. */
export const readWordFile = (path: string, review?: Review, options?: ReadOptions): Promise<Reading> =>
  buffer(createReadStream(path, { end: WORD_FILE_BYTES })).then(
    (bytes) => readWords(bytes, basename(path), review, options),
    (error) => unreadable(REASONS[error.code] ?? messageOf(error)),
  );
