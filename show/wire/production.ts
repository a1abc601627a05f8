import { nameKey } from './names.ts';
import type { Segment } from './state.ts';

/** A `/files` path, which changes when the file does. */
export type MediaPath = string;

/** `name` is what the host knows it by. */
export type Slide = { id: string; name: string } & (
  | { kind: 'text'; heading: string; text: string }
  | { kind: 'picture'; picture: MediaPath | null; caption: string }
  /** With `repeat` it goes round until the host goes on. */
  | { kind: 'video'; video: MediaPath | null; seconds: number; repeat?: boolean }
  | { kind: 'interval'; heading: string; text: string; minutes: number }
  /** It shows other slides in turn, for `seconds` each, until the host goes on. */
  | { kind: 'walk-in'; slides: string[]; seconds: number }
  | { kind: 'sponsors'; heading: string }
);

/** As the host's pages name them. */
export const KIND_NAMES: Record<Slide['kind'], string> = {
  text: 'Text',
  picture: 'Picture',
  video: 'Video',
  interval: 'Interval',
  'walk-in': 'Walk-in loop',
  sponsors: 'Sponsors',
};

export type SlideOf<K extends Slide['kind']> = Extract<Slide, { kind: K }>;

export interface Sponsor {
  id: string;
  name: string;
  logo: MediaPath | null;
  /** The rounds that are "presented by" them. */
  presents: Segment[];
}

export interface Prize {
  name: string;
  picture: MediaPath | null;
}

/** What a player is introduced with. */
export interface Profile {
  name: string;
  line: string;
  photo: MediaPath | null;
}

/** The producer's material. None of it is secret. */
export interface Production {
  /** For the titles. Each may be empty. */
  credits: { host: string; client: string; date: string };
  /** The first nine are on keys. */
  slides: Slide[];
  sponsors: Sponsor[];
  /** By what wins it: a pot's name, `game` or `evening`. */
  prizes: Partial<Record<string, Prize>>;
  profiles: Profile[];
}

export const NO_PRODUCTION: Production = {
  credits: { host: '', client: '', date: '' },
  slides: [],
  sponsors: [],
  prizes: {},
  profiles: [],
};

export const isEmpty = ({ credits, slides, sponsors, prizes, profiles }: Production): boolean =>
  ![credits, slides, sponsors, prizes, profiles].some((part) => Object.values(part).some(Boolean));

/** Text is counted in characters, and files in megabytes. */
export const LIMITS = {
  slides: 100,
  sponsors: 12,
  profiles: 200,
  name: 60,
  heading: 80,
  text: 400,
  textLines: 8,
  caption: 120,
  line: 80,
  minutes: { least: 1, most: 120 },
  seconds: { least: 3, most: 120 },
  videoMinutes: 30,
  pictureMB: 20,
  videoMB: 300,
  /** All the pictures and videos together, which is what a show file has room for. */
  allMB: 500,
} as const;

/** Besides the pots. */
export const PRIZE_WINS = ['game', 'evening'] as const;

/** The kinds of slide that a walk-in loop can show. */
export const canLoop = (slide: Slide): slide is SlideOf<'text' | 'picture' | 'sponsors'> =>
  slide.kind === 'text' || slide.kind === 'picture' || slide.kind === 'sponsors';

export const profileOf = ({ profiles }: Production, name: string): Profile | undefined =>
  profiles.find((profile) => nameKey(profile.name) === nameKey(name));

export interface SlideScene {
  kind: 'slide';
  id: string;
  /** When it was put up, which tells one showing from the next. */
  since: number;
  /** How long it had been up when the view was sent. */
  shownMs: number;
}

/** The video that is playing. Every window plays it against the server's clock, so picture and sound agree. */
export interface Screening {
  /** The scene's `since`. */
  since: number;
  video: MediaPath;
  /** The server's time at the first frame. */
  startsAt: number;
  /** Its length, if it goes round. */
  repeatSeconds: number | null;
}

declare module './stage-view.ts' {
  interface Scenes {
    slides: SlideScene;
  }
}

declare module './feeds.ts' {
  interface Feeds {
    /** For the host, the stage and the stream. */
    production: Production;
    /** For the same three. Null while a video is held, as by a blackout. */
    screening: Screening | null;
    /** The slide that is on stage. */
    'slide-up': Pick<SlideScene, 'id' | 'since'> | null;
    /** What was last removed or replaced, latest first. `id` is for `bring-back`. */
    'earlier-material': { id: string; label: string }[];
  }
}
