import type { Link } from '../../../show/client/link.ts';
import type { BedName, EffectName, SoundName } from '../../../show/wire/sound.ts';
import { BEDS, EFFECT_NAMES, EFFECTS } from '../catalogue.ts';

/** These must sound the instant they are due, so they are decoded beforehand. */
const PRELOADED = EFFECT_NAMES.filter((name) => ['call', 'touch'].includes(EFFECTS[name].kind));
const BUILT_IN = 'built-in';

/**
 * Fetches sounds from the server, which decides between the built-in one and the producer's.
 * Built-in sounds are decoded once. A producer's music and fanfares may be too long to hold.
 */
export class SoundCache {
  private readonly kept = new Map<string, { version: string; buffer: Promise<AudioBuffer | null> }>();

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
    return version === BUILT_IN || PRELOADED.includes(name) ? this.keep(name, version) : this.fetch(name);
  }

  /** The parts go on for ever, round and round the loop. */
  part(name: BedName, index: number): Promise<AudioBuffer | null> {
    return this.version(name) === BUILT_IN
      ? this.keep(`${name}?part=${index % BEDS[name].parts}`, BUILT_IN)
      : this.fetch(`${name}?part=${index}`);
  }

  private keep(path: string, version: string): Promise<AudioBuffer | null> {
    const known = this.kept.get(path);
    if (known?.version === version) return known.buffer;
    const buffer = this.fetch(path);
    this.kept.set(path, { version, buffer });
    void buffer.then((loaded) => loaded || this.kept.delete(path));
    return buffer;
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
