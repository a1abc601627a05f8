import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Zippable, zipSync } from 'fflate';
import * as z from 'zod';
import { type Migrations, migrate, NewerVersion, versionOf } from '../../show/wire/migrations.ts';
import { LIMITS } from '../../show/wire/production.ts';
import { Refusal } from '../../show/wire/refusal.ts';
import { isZip } from './unzip.ts';
import { ZipStream } from './zip-stream.ts';

/** For the zip as a whole: each takes all its files, the manifest among them. A section has a list of its own. */
const MIGRATIONS: Migrations<Files> = [];
const MANIFEST = 'watchword.json';
const MOST_FILES = 10_000;
/** What each section may unpack to. The look, the sounds and the slides cannot be made larger than theirs. */
const MEGABYTES = new Map([
  [MANIFEST, 2],
  ['rules', 5],
  ['language', 20],
  ['words', 100],
  ['books', 50],
  ['look', 40],
  ['sound', 210],
  ['production', LIMITS.allMB],
  ['evening', 5],
]);
/** Deflated data can grow a thousandfold, and the game must not wait while it does. */
const STEP = 8 * 1024;

export type Files = Record<string, Uint8Array>;

export interface ShowFile {
  /** An ISO time. */
  saved: string;
  /** Each service's files, under its name. A section that this Watchword does not know is read as empty. */
  sections: Record<string, Files>;
}

/** Each file is listed with its SHA-256, so that damage is found before anything is changed. */
const manifestSchema = z.object({
  saved: z.iso.datetime(),
  shares: z.record(z.string(), z.record(z.string(), z.string())),
});

const digest = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** As `digest`, but a long video does not hold up the game. */
export async function digestInTurns(bytes: Uint8Array): Promise<string> {
  const hash = createHash('sha256');
  for (let at = 0; at < bytes.length; at += 2 ** 20) {
    hash.update(bytes.subarray(at, at + 2 ** 20));
    await nextTurn();
  }
  return hash.digest('hex');
}

const mapValues = <A, B>(record: Record<string, A>, change: (value: A, key: string) => B) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** Counts a show file's entries and each section's bytes, and refuses too many. A name of no section has no meter. */
function sizeLimits() {
  const sizes = new Map<string, number>();
  let files = 0;
  return (name: string) => {
    if (++files > MOST_FILES)
      throw new Refusal(413, 'This holds over 10,000 files, the most that a show file may.');
    const [section = ''] = name.split('/');
    const megabytes = MEGABYTES.get(section);
    if (!megabytes) return null;
    return (bytes: number) => {
      const size = (sizes.get(section) ?? 0) + bytes;
      sizes.set(section, size);
      if (size > megabytes * 2 ** 20)
        throw new Refusal(
          413,
          `The "${section}" part unpacks to over ${megabytes} MB, the most that a show file may hold.`,
        );
    };
  };
}

/** Pictures and videos are compressed already. */
const levelFor = (name: string) =>
  /\.jsonl?$/.test(name) ? 6 : /\.(png|jpeg|webp|mp4|webm)$/.test(name) ? 0 : 1;

/** Refuses to write what could not be read again. */
export function zipShow({ saved, sections }: ShowFile): Uint8Array {
  const meterFor = sizeLimits();
  const manifest = {
    version: versionOf(MIGRATIONS),
    saved,
    shares: mapValues(sections, (files) => mapValues(files, digest)),
  };
  const parts: Zippable = { [MANIFEST]: Buffer.from(JSON.stringify(manifest, null, 2)) };
  for (const [section, files] of Object.entries(sections)) {
    for (const [name, bytes] of Object.entries(files)) {
      meterFor(section)?.(bytes.length);
      parts[`${section}/${name}`] = [bytes, { level: levelFor(name) }];
    }
  }
  return zipSync(parts);
}

/** Those that are worth passing to another thread without a copy. Small files may share their memory. */
export const largeBuffers = (files: Uint8Array[]): ArrayBuffer[] =>
  files.filter(({ length }) => length > 2 ** 20).map(({ buffer }) => buffer as ArrayBuffer);

const manifestOf = (parts: Files) => JSON.parse(new TextDecoder().decode(parts[MANIFEST]));

const notOne = () => new Refusal(400, 'This is not a Watchword show file. Nothing has been changed.');

/** Reads a show file as it arrives. Only what it unpacks to is ever held, and never the file itself. */
export async function readShowFile(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<ShowFile> {
  const zip = new ZipStream(sizeLimits());
  const start: number[] = [];
  try {
    for await (const chunk of chunks) {
      start.push(...chunk.subarray(0, 3 - start.length));
      if (start.length === 3 && !isZip(Uint8Array.from(start))) throw notOne();
      for (let at = 0; at < chunk.length; at += STEP) {
        zip.push(chunk.subarray(at, at + STEP));
        await nextTurn();
      }
    }
    if (start.length < 3) throw notOne();
    zip.end();
    return await verified(zip.files);
  } catch (error) {
    throw refusalFor(error);
  }
}

async function verified(found: Files): Promise<ShowFile> {
  if (!found[MANIFEST]) throw notOne();
  const parts = migrate(MIGRATIONS, manifestOf(found).version, found);
  const { saved, shares } = manifestSchema.parse(manifestOf(parts));
  const sections = mapValues(shares, (): Files => ({}));
  for (const [section, files] of Object.entries(sections)) {
    if (!MEGABYTES.has(section)) continue;
    for (const [name, expected] of Object.entries(shares[section] ?? {})) {
      const file = parts[`${section}/${name}`];
      if (!file || (await digestInTurns(file)) !== expected) throw new Error(`${name} has changed`);
      files[name] = file;
    }
  }
  return { saved, sections };
}

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal(
    400,
    error instanceof NewerVersion
      ? 'This show file was saved by a newer Watchword. Update Watchword on this computer to open it.'
      : 'This show file is damaged or was cut short. Copy it again. Nothing has been changed.',
  );
}
