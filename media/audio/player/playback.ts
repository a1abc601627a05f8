import type { Link } from '../../../show/client/link.ts';
import type { Screening } from '../../../show/wire/production.ts';
import type { EffectName } from '../../../show/wire/sound.ts';
import { arrange, bedFor, effectFor } from '../arrange.ts';
import { followChimes } from './chimes.ts';
import { Effects } from './effects.ts';
import { Mixer } from './mixer.ts';
import { playMusic } from './music.ts';
import { SoundCache } from './sound-cache.ts';
import { ticker } from './ticker.ts';
import { playVideoSound } from './video-sound.ts';
import type { Voice } from './voice.ts';

const MUSIC_FADE_SECONDS = 0.9;
/** It is gone before a video's first frame. */
const FADE_FOR_VIDEO_SECONDS = 0.4;

/** Plays the show's cues, ticks, music and videos' sound, until the function that it returns is called. */
export function startPlayback(link: Link<'host' | 'stage'>, context: AudioContext): () => void {
  const mixer = new Mixer(context);
  const cache = new SoundCache(link, context);
  const effects = new Effects(cache, mixer);
  const followClock = ticker(() => void effects.sound('tick'));
  let music: { version: string; voice: Voice; from: number } | null = null;
  let inTitles = false;
  let video: { startsAt: number; stop(): void } | null = null;

  function followVideo(screening: Screening | null) {
    if (screening?.startsAt === video?.startsAt) return;
    video?.stop();
    video = screening && { startsAt: screening.startsAt, stop: playVideoSound(link, mixer, screening) };
    if (video) effects.stop();
  }

  function follow() {
    // Once the link is lost another window may have taken over, and the clock may have been held.
    const view = link.status === 'live' ? link.view : null;
    const clock = view && ('state' in view ? view.state.clock : view.clock);
    followClock(clock, performance.now() - link.viewAt);

    followVideo((view && link.feeds.screening) ?? null);

    const audition = link.feeds.sound?.audition;
    const bed = view && !video ? (audition ?? bedFor(view, clock)) : null;
    // In a game, the host talks over the theme everywhere but in the titles.
    if (bed) mixer.dipForSpeech(bed === 'theme' && !audition && !view?.cover && !inTitles);
    const version = bed && `${bed} ${cache.version(bed)}`;
    // New music waits for a fanfare to end, and stops waiting if the fanfare is cut short.
    const startIsStale = music && music.from > context.currentTime && music.from !== effects.tuneEnds;
    if (version === (music?.version ?? null) && !startIsStale) return;
    music?.voice.stop(video ? FADE_FOR_VIDEO_SECONDS : MUSIC_FADE_SECONDS);
    const from = effects.tuneEnds;
    music = bed && version ? { version, from, voice: playMusic(cache, mixer.music, bed, from) } : null;
    if (music && from > context.currentTime) mixer.duck(0, Math.max(0, from - context.currentTime - 0.75));
  }

  function play(names: EffectName[]) {
    inTitles = names.includes('titles');
    effects.play(arrange(names, link.feeds.sound?.replacements));
    follow();
  }

  const listening = [
    link.on('view', (_, cues) => cues.length || follow()),
    link.on('cues', (cues) => play(cues.map(effectFor))),
    link.on('status', follow),
    followChimes(link, () => void effects.sound('reveal')),
    link.onFeed('screening', follow),
    link.onFeed('sound', ({ levels }) => {
      mixer.setLevels(levels);
      cache.preload();
      follow();
    }),
    // Not `onFeed`, which would repeat an order from an earlier turn.
    link.on('feed', (name) => {
      const order = name === 'sound-order' && link.feeds[name];
      if (order === 'stop') effects.stop();
      if (order && order !== 'find-outputs') play(order === 'stop' ? [] : [order]);
    }),
  ];

  return () => {
    for (const stopListening of listening) stopListening();
    followClock(null, 0);
    followVideo(null);
    music?.voice.stop(0.01);
    effects.stop();
    mixer.close();
  };
}
