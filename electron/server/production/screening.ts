import * as z from 'zod';
import { PICTURE_SCREENS } from '../../../show/wire/displays.ts';
import type { Screening, SlideOf } from '../../../show/wire/production.ts';
import { messageOf } from '../../../show/wire/refusal.ts';
import type { Client, Parts } from '../parts.ts';
import type { ProducerMaterial } from './material.ts';

/** Every window has the first frame ready by then, so the start is not cut off. */
const LEAD_IN_MS = 500;
/** For a window that is a little behind. */
const LEAD_OUT_MS = 250;
const SHOWINGS_KEPT = 20;

const FAILURES = { unplayable: 'could not be played', stalled: 'stalled' } as const;

interface Playing extends Screening {
  showing: string;
  slide: SlideOf<'video'>;
  /** The windows that have given up on it. */
  failed: Set<number>;
}

/** Keeps the time of the video that is on stage, and takes it down when it ends or fails. */
export class Screenings {
  private playing: Playing | null = null;
  /** How far each interrupted showing had got, so that it goes on from there. */
  private readonly reached = new Map<string, number | 'over'>();
  /** The slides whose last showing failed. */
  private readonly skipped = new Set<string>();
  private covered = false;
  private end: NodeJS.Timeout | undefined;

  constructor(
    private readonly parts: Parts<
      'clients' | 'command' | 'events' | 'feed' | 'note' | 'notify' | 'now' | 'onClose' | 'send' | 'show'
    >,
    private readonly material: ProducerMaterial,
  ) {
    parts.command('video-failed', {
      fields: z.object({ since: z.number(), why: z.enum(['unplayable', 'stalled']) }),
      allow: ({ screen, preview }) => !preview && (screen === 'stage' || screen === 'stream'),
      run: ({ since, why }, client) => this.hearOfFailure(since, FAILURES[why], client),
    });
    parts.events.on('published', ({ cause }) => this.follow(cause === 'undo'));
    parts.events.on('overrides', ({ blackout, testCard }) => {
      this.covered = blackout || testCard;
      this.follow();
    });
    parts.onClose(() => clearTimeout(this.end));
    const up = this.videoUp();
    if (up) this.reached.set(up.showing, up.shownMs);
    this.follow();
  }

  private videoUp() {
    const videos = this.material.production.slides.filter((slide) => slide.kind === 'video');
    if (!videos.length || this.covered) return null;
    const { scene, cover } = this.parts.show.view('stage');
    if (cover || scene.kind !== 'slide') return null;
    const slide = videos.find(({ id }) => id === scene.id);
    return slide ? { ...scene, slide, showing: `${scene.id} ${scene.since}` } : null;
  }

  private follow(undoing = false): void {
    const up = this.videoUp();
    const { playing } = this;
    if (playing) {
      const isReplaced = up?.showing === playing.showing && up.slide.video !== playing.video;
      if (up?.showing === playing.showing && !isReplaced && up.slide.repeat === playing.slide.repeat) return;
      const played = Math.max(0, this.parts.now() - playing.startsAt);
      this.stop(
        playing,
        isReplaced ? 0 : playing.repeatSeconds ? played % (playing.repeatSeconds * 1000) : played,
      );
    }
    // The host has been told of its failure already.
    if (up && undoing && this.skipped.has(up.id)) this.remember(up.showing, 'over');
    if (up) this.start(up.slide, up.since, up.showing);
    this.tell();
  }

  private start(slide: SlideOf<'video'>, since: number, showing: string): void {
    const { video, seconds, repeat } = slide;
    const from = this.reached.get(showing) ?? 0;
    if (from === 'over') return;
    if (!video) {
      this.remember(showing, 'over');
      // The views of this step are still going out.
      queueMicrotask(() => this.skip(slide, since, 'has no file that can be played'));
      return;
    }
    const startsAt = this.parts.now() + LEAD_IN_MS - from;
    const repeatSeconds = repeat ? seconds : null;
    const playing = { since, video, startsAt, repeatSeconds, showing, slide, failed: new Set<number>() };
    this.playing = playing;
    this.skipped.delete(slide.id);
    const left = Math.max(0, LEAD_IN_MS + seconds * 1000 - from + LEAD_OUT_MS);
    if (!repeat) this.end = setTimeout(() => this.finish(playing), left);
  }

  private tell(): void {
    const told = ({ since, video, startsAt, repeatSeconds }: Playing) => ({
      since,
      video,
      startsAt,
      repeatSeconds,
    });
    this.parts.feed('screening', this.playing && told(this.playing), PICTURE_SCREENS);
  }

  private remember(showing: string, reached: number | 'over'): void {
    this.reached.delete(showing);
    this.reached.set(showing, reached);
    for (const old of [...this.reached.keys()].slice(0, -SHOWINGS_KEPT)) this.reached.delete(old);
  }

  private stop(playing: Playing, reached: number | 'over'): void {
    clearTimeout(this.end);
    this.playing = null;
    this.remember(playing.showing, reached);
  }

  private finish(playing: Playing): void {
    this.stop(playing, 'over');
    this.leave(playing.slide, playing.since);
  }

  /** The room keeps its video for as long as any stage can play it. */
  private hearOfFailure(since: number, what: string, client: Client | null): void {
    const { playing, parts } = this;
    if (playing?.since !== since) return;
    if (client) playing.failed.add(client.id);
    const stages = parts.clients().filter(({ screen, preview }) => screen === 'stage' && !preview);
    if (client && stages.some(({ id }) => !playing.failed.has(id))) {
      const where = client.screen === 'stream' ? 'the stream' : 'one of the stages';
      parts.notify('video', 'warning', `The video "${playing.slide.name}" ${what} on ${where}.`);
      return;
    }
    this.stop(playing, 'over');
    this.skip(playing.slide, since, what);
    void this.material.inspect();
  }

  private skip(slide: SlideOf<'video'>, since: number, what: string): void {
    const text = `The video "${slide.name}" ${what}, so it was skipped.`;
    this.parts.notify('video', 'warning', text);
    this.skipped.add(slide.id);
    this.parts.note(text);
    this.leave(slide, since);
  }

  private leave(slide: SlideOf<'video'>, since: number): void {
    this.tell();
    try {
      this.parts.send({ type: 'leave-slide', since });
    } catch (error) {
      const text = `The video "${slide.name}" is over, but the show could not move on. ${messageOf(error)}`;
      this.parts.notify('video', 'warning', text);
    }
  }
}
