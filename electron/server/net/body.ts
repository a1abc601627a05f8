import type { IncomingMessage } from 'node:http';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { RouteSpec } from '../parts.ts';

const STALLED_MS = 30_000;

/** Large uploads take turns, so one that has stopped must not keep the others waiting. */
export function dropIfStalled(request: IncomingMessage): void {
  const { socket } = request;
  socket.setTimeout(STALLED_MS);
  request.once('end', () => socket.setTimeout(0));
}

/** A body as it arrives. Leaving off early keeps the connection, so that the sender can be told why. */
export async function* chunksOf(
  request: IncomingMessage,
  limit: NonNullable<RouteSpec['limit']>,
): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > limit.bytes) throw new Refusal(413, limit.message);
    yield chunk;
  }
}

/** Enough for the header of any file that is taken. */
const START_BYTES = 64 * 1024;

/** The whole of a body. `checkStart` sees the beginning of a long one, and may refuse the rest by throwing. */
export async function gather(
  chunks: AsyncIterable<Buffer>,
  checkStart?: (start: Buffer) => void,
): Promise<Buffer> {
  const kept: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    kept.push(chunk);
    if (size < START_BYTES && size + chunk.length >= START_BYTES) checkStart?.(Buffer.concat(kept));
    size += chunk.length;
  }
  return Buffer.concat(kept);
}
