import type { EffectName } from '../../../show/wire/sound.ts';
import type { ScheduledEffect } from '../arrange.ts';
import { EFFECTS, type EffectKind } from '../catalogue.ts';
import type { Mixer } from './mixer.ts';
import type { SoundCache } from './sound-cache.ts';
import { Voice } from './voice.ts';

/** The share of its level that the music keeps. Two tunes at once would clash, so a fanfare leaves none. */
const MUSIC_UNDER: Record<EffectKind, number> = { touch: 0.7, call: 0.4, sting: 0.15, fanfare: 0 };
const FADE_SECONDS = 0.25;

/** Plays effects. Each new set overtakes the last, so sound never trails behind a quick host. */
export class Effects {
  private readonly sounding = new Map<Voice, { name: EffectName; at: number }>();
  /** When, on the context's clock, the last sting or fanfare is over but for its tail. */
  tuneEnds = 0;

  constructor(
    private readonly cache: SoundCache,
    private readonly mixer: Mixer,
  ) {}

  play(scheduled: ScheduledEffect[]): void {
    const last = scheduled.at(-1);
    if (!last) return;
    const now = this.mixer.context.currentTime;
    for (const [voice, { name, at }] of this.sounding) {
      // A ruling or a buzz rings on under the next thing, unless that is the same again.
      const ringsOn =
        EFFECTS[name].kind === 'call' && at <= now && !scheduled.some((next) => next.name === name);
      if (!ringsOn) voice.stop(FADE_SECONDS);
    }
    const share = Math.min(...scheduled.map(({ name }) => MUSIC_UNDER[EFFECTS[name].kind]));
    this.tuneEnds = share <= MUSIC_UNDER.sting ? now + last.until : 0;
    this.mixer.duck(share, last.until);
    for (const { name, at } of scheduled) void this.sound(name, now + at);
  }

  /** Plays one effect over whatever else is sounding. */
  async sound(name: EffectName, at = 0): Promise<void> {
    const voice = new Voice(this.mixer.effects);
    this.sounding.set(voice, { name, at });
    const buffer = await this.cache.effect(name);
    if (buffer) await voice.play(buffer, at);
    this.sounding.delete(voice);
  }

  stop(): void {
    for (const voice of this.sounding.keys()) voice.stop(FADE_SECONDS);
    this.tuneEnds = 0;
    this.mixer.duck(1, 0);
  }
}
