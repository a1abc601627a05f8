import { createReadStream } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';

/** A route's answer that is read from disk as it is sent. Its address must change whenever its content does. */
export class DiskFileReply {
  constructor(
    readonly path: string,
    readonly size: number,
    readonly contentType: string,
  ) {}
}

/** The one range that is asked for. Any other request may be answered with the whole file. */
function rangeOf(header: string | undefined, size: number): { start: number; end: number } | null {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (from) return { start: Number(from), end: Math.min(to ? Number(to) : size, size - 1) };
  return to ? { start: Math.max(0, size - Number(to)), end: size - 1 } : null;
}

export async function sendDiskFile(response: ServerResponse, file: DiskFileReply): Promise<void> {
  const { path, size, contentType } = file;
  const range = rangeOf(response.req.headers.range, size);
  if (range && range.start > range.end) {
    response.writeHead(416, { 'Content-Range': `bytes */${size}` }).end();
    return;
  }
  response.writeHead(range ? 206 : 200, {
    'Content-Type': contentType,
    'Content-Length': range ? range.end - range.start + 1 : size,
    'Accept-Ranges': 'bytes',
    'Cache-Control': 'no-store',
    ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${size}` }),
  });
  // A player hangs up whenever it seeks. If it is the disk that fails, the cut connection says so.
  await pipeline(createReadStream(path, range ?? {}), response).catch(() => {});
}
