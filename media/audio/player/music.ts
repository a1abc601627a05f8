import type { BedName } from '../../../show/wire/sound.ts';
import { PART_SECONDS } from '../catalogue.ts';
import { RATE } from '../signal/samples.ts';
import type { SoundCache } from './sound-cache.ts';
import { Voice } from './voice.ts';

/** The page can stall for one part less than this without a gap. */
const PARTS_QUEUED = 3;
const HEAD_START_SECONDS = 0.03;
const RETRY_MS = 500;

/** Loops a bed from a time on the context's clock, a few seconds ahead, until the voice is stopped. */
export function playMusic(cache: SoundCache, bus: AudioNode, name: BedName, from: number): Voice {
  const voice = new Voice(bus);
  async function feed() {
    const queued: Promise<void>[] = [];
    // Counted in whole samples, so that each part starts exactly where the last one ends.
    let frame = Math.round(from * RATE);
    for (let index = 0; !voice.stopped; ) {
      const part = await cache.part(name, index);
      if (!part) {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        continue;
      }
      frame = Math.max(frame, Math.ceil((bus.context.currentTime + HEAD_START_SECONDS) * RATE));
      queued.push(voice.play(part, frame / RATE));
      frame += PART_SECONDS * RATE;
      index++;
      if (queued.length === PARTS_QUEUED) await queued.shift();
    }
  }
  void feed();
  return voice;
}
