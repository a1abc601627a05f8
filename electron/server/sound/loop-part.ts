import { open } from 'node:fs/promises';
import { PART_SECONDS } from '../../../media/audio/catalogue.ts';
import { frames } from '../../../media/audio/signal/samples.ts';
import { blankWav, HEADER_BYTES } from '../../../media/audio/signal/wav.ts';

/** Cuts a numbered part from a stored loop, going round from its end to its start, as a WAV file of its own. */
export async function readLoopPart(path: string, index: number): Promise<Uint8Array> {
  const part = blankWav(frames(PART_SECONDS));
  const file = await open(path);
  try {
    const loopBytes = (await file.stat()).size - HEADER_BYTES;
    let from = index * (part.length - HEADER_BYTES);
    for (let filled = HEADER_BYTES; filled < part.length; ) {
      const position = loopBytes > 0 ? HEADER_BYTES + (from % loopBytes) : HEADER_BYTES;
      const { bytesRead } = await file.read(part, filled, part.length - filled, position);
      if (!bytesRead) throw new Error(`${path} holds no sound`);
      filled += bytesRead;
      from += bytesRead;
    }
    return part;
  } finally {
    await file.close();
  }
}
