import { createHash, randomBytes } from 'node:crypto';
import {
  closeSync,
  createReadStream,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { mkdir, open, rename, unlink, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import { isHeldOpen, whileHeld } from './held-files.ts';

export type Content = string | Uint8Array;

/** The data folder holds the key and tonight's words. */
const PRIVATE = 0o600;
/** The show stands still for these, so a file that is held for longer is left to the caller's next try. */
const RENAME_WAITS_MS = [5, 15, 40, 90];

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | null)?.code ?? '';

/** A draft is written beside its file, and takes the file's name once it is whole. */
export const draftName = (path: string, mark = randomBytes(4).toString('hex')) => `${path}.draft-${mark}.tmp`;
export const isDraft = (path: string) => /\.draft-[0-9a-f]{8}\.tmp$/.test(path);

/** Where the original of a damaged file is kept. */
export const asideName = (path: string) => `${path}.damaged-${new Date().toISOString().replace(/\W/g, '')}`;
/** Where the original of a migrated file is kept. */
export const originalName = (path: string, version: unknown) => `${path}.v${version}`;

/** Null only if there is no such file: an unreadable one must not be taken for a fresh start. */
export function bytesIfThere(path: string): Buffer | null {
  try {
    return readFileSync(path);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return null;
    throw new Error(`${path} cannot be read (${codeOf(error)}).`);
  }
}

export const readIfThere = (path: string): string | null => bytesIfThere(path)?.toString() ?? null;

/** The file is whole or unchanged, even on a full disk or after a power cut. */
export function writeWhole(path: string, content: Content): void {
  const made = mkdirSync(dirname(path), { recursive: true });
  if (made) syncFolder(dirname(made));
  // A held draft is kept for the next try, since a new one would be scanned and held in its turn.
  const draft = draftName(path, crc32(content).toString(16).padStart(8, '0'));
  try {
    if (!existsSync(draft) || !readFileSync(draft).equals(Buffer.from(content))) writeDraft(draft, content);
    moveFile(draft, path);
  } catch (error) {
    if (!isHeldOpen(error)) discard(draft);
    throw error;
  }
  syncFolder(dirname(path));
}

/** As `writeWhole`, for a file so large that a ruling would wait for it. */
export async function writeWholeAsync(path: string, content: Content, mode = PRIVATE): Promise<void> {
  await makeFolder(dirname(path));
  const draft = draftName(path);
  try {
    await writeDraftAsync(draft, content, mode);
    await whileHeld(() => rename(draft, path));
  } catch (error) {
    await unlink(draft).catch(() => {});
    throw error;
  }
  await syncFolderAsync(dirname(path));
}

/** Unlike one `write`, this goes on after a short write, and so meets the error. */
export function writeDraft(draft: string, content: Content): void {
  writeFileSync(draft, content, { mode: PRIVATE, flush: true });
}

export function writeDraftAsync(draft: string, content: Content, mode = PRIVATE): Promise<void> {
  return writeFile(draft, content, { mode, flush: true });
}

export function moveFile(from: string, to: string, waits = RENAME_WAITS_MS): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (!waits.length || !isHeldOpen(error)) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waits[0]);
    moveFile(from, to, waits.slice(1));
  }
}

/** Deletes a file that nothing needs. */
export function discard(path: string): void {
  try {
    unlinkSync(path);
  } catch {
    // It does no harm where it lies.
  }
}

/** Resolves to whether the folder is new. */
export async function makeFolder(path: string): Promise<boolean> {
  const made = await mkdir(path, { recursive: true });
  if (made) await syncFolderAsync(dirname(made));
  return Boolean(made);
}

/** A new name lasts only once its folder is synced. Windows cannot do that, and does not need it. */
export function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}

export async function syncFolderAsync(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

/** The SHA-256 that names an image or a sound. It is worked out off the main thread. */
export async function digestOf(bytes: Uint8Array): Promise<string> {
  return Buffer.from(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>)).toString('hex');
}

/** As `digestOf`, without holding the file. */
export async function digestOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}
