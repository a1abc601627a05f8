import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Refusal } from '../../show/wire/refusal.ts';

const STEP = 16 * 1024;

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

/** Unpacks a zip that comes to no more than `megabytes`. A damaged one throws a plain Error. */
function unzipWithin(bytes: Uint8Array, megabytes: number): Record<string, Uint8Array> {
  const limit = megabytes * 1024 * 1024;
  if (declaredSize(bytes) > limit || unpacksPast(bytes, limit)) {
    throw new Refusal(413, `This file unpacks to over ${megabytes} MB, which is too large to read.`);
  }
  return unzipSync(bytes);
}

/** A workbook's part names ignore case, and some writers use backslashes. */
export const regularPartName = (name: string): string => name.replaceAll('\\', '/').toLowerCase();

export const unzipWorkbook = (bytes: Uint8Array, megabytes: number): Record<string, Uint8Array> =>
  Object.fromEntries(
    Object.entries(unzipWithin(bytes, megabytes)).map(([name, part]) => [regularPartName(name), part]),
  );

function declaredSize(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter: (file) => {
      total += file.originalSize;
      return false;
    },
  });
  return total;
}

/** A zip may understate its sizes, so they are measured too, without keeping anything. */
function unpacksPast(bytes: Uint8Array, limit: number): boolean {
  let total = 0;
  const stream = new Unzip((file) => {
    file.ondata = (_, chunk) => {
      total += chunk?.length ?? 0;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length && total <= limit; at += STEP)
    stream.push(bytes.subarray(at, at + STEP));
  return total > limit;
}
