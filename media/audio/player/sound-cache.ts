import type { Link } from '../../../show/client/link.ts';
import type { BedName, EffectName, SoundName } from '../../../show/wire/sound.ts';
import { EFFECT_NAMES, EFFECTS } from '../catalogue.ts';

/** These must sound the instant they are due, so they are decoded beforehand. */
const PRELOADED = EFFECT_NAMES.filter((name) => ['call', 'touch'].includes(EFFECTS[name].kind));
const BUILT_IN = 'built-in';

/** Fetches sounds from the server, which decides between the built-in one and the producer's. */
export class SoundCache {
  private readonly kept = new Map<EffectName, { version: string; buffer: Promise<AudioBuffer | null> }>();

  constructor(
    private readonly link: Link,
    private readonly context: AudioContext,
  ) {}

  /** Changes whenever a sound does. */
  version(name: SoundName): string {
    const own = this.link.feeds.sound?.replacements[name];
    return own && !own.fault ? own.digest : BUILT_IN;
  }

  preload(): void {
    for (const name of PRELOADED) void this.effect(name);
  }

  effect(name: EffectName): Promise<AudioBuffer | null> {
    const version = this.version(name);
    const known = this.kept.get(name);
    if (known?.version === version) return known.buffer;
    const buffer = this.fetch(name);
    // A producer's fanfares may be half a minute each, which is too much to hold.
    if (version === BUILT_IN || PRELOADED.includes(name)) this.kept.set(name, { version, buffer });
    void buffer.then((loaded) => loaded || this.kept.delete(name));
    return buffer;
  }

  /** The parts go on for ever, round and round the loop. */
  part(name: BedName, index: number): Promise<AudioBuffer | null> {
    return this.fetch(`${name}?part=${index}`);
  }

  private async fetch(path: string): Promise<AudioBuffer | null> {
    try {
      const response = await fetch(this.link.fileUrl(`/files/sound/${path}`), { cache: 'no-store' });
      return await this.context.decodeAudioData(await response.arrayBuffer());
    } catch {
      // The server or the lost link has already told the host why.
      return null;
    }
  }
}
