import { createHash } from 'node:crypto';
import { type Zippable, zipSync } from 'fflate';
import * as z from 'zod';
import { type Migrations, migrate, NewerVersion, versionOf } from '../../show/wire/migrations.ts';
import { Refusal } from '../../show/wire/refusal.ts';
import { isZip, unzipWithin } from './unzip.ts';

/** For the zip as a whole: each takes all its files, the manifest among them. A section has a list of its own. */
const MIGRATIONS: Migrations<Files> = [];
const MANIFEST = 'watchword.json';
const UNPACKED_MEGABYTES = 500;

export type Files = Record<string, Uint8Array>;

export interface ShowFile {
  /** An ISO time. */
  saved: string;
  /** Each service's files, under its name. */
  sections: Record<string, Files>;
}

/** Each file is listed with its SHA-256, so that damage is found before anything is changed. */
const manifestSchema = z.object({
  saved: z.iso.datetime(),
  shares: z.record(z.string(), z.record(z.string(), z.string())),
});

const digest = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

const mapValues = <A, B>(record: Record<string, A>, change: (value: A, key: string) => B) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

export function zipShow({ saved, sections }: ShowFile): Uint8Array {
  const manifest = {
    version: versionOf(MIGRATIONS),
    saved,
    shares: mapValues(sections, (files) => mapValues(files, digest)),
  };
  const parts: Zippable = { [MANIFEST]: Buffer.from(JSON.stringify(manifest, null, 2)) };
  for (const [section, files] of Object.entries(sections)) {
    for (const [name, bytes] of Object.entries(files)) {
      parts[`${section}/${name}`] = [bytes, { level: /\.jsonl?$/.test(name) ? 6 : 1 }];
    }
  }
  return zipSync(parts);
}

const manifestOf = (parts: Files) => JSON.parse(new TextDecoder().decode(parts[MANIFEST]));

export function unzipShow(bytes: Uint8Array): ShowFile {
  const notOne = new Refusal(400, 'This is not a Watchword show file. Nothing has been changed.');
  if (!isZip(bytes)) throw notOne;
  try {
    const found = unzipWithin(bytes, UNPACKED_MEGABYTES);
    if (!found[MANIFEST]) throw notOne;
    const parts = migrate(MIGRATIONS, manifestOf(found).version, found);
    const { saved, shares: sections } = manifestSchema.parse(manifestOf(parts));
    const verified = (section: string) => (expected: string, name: string) => {
      const file = parts[`${section}/${name}`];
      if (!file || digest(file) !== expected) throw new Error(`${name} has changed`);
      return file;
    };
    return { saved, sections: mapValues(sections, (files, name) => mapValues(files, verified(name))) };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (error instanceof NewerVersion) {
      throw new Refusal(
        400,
        'This show file was saved by a newer Watchword. Update Watchword on this computer to open it.',
      );
    }
    throw new Refusal(
      400,
      'This show file is damaged or was cut short. Copy it again. Nothing has been changed.',
    );
  }
}
