import { nameKey } from './names.ts';
import type { Segment } from './state.ts';

/** A `/files` path, which changes when the file does. */
export type MediaPath = string;

/** `name` is what the host knows it by. */
export type Slide = { id: string; name: string } & (
  | { kind: 'text'; heading: string; text: string }
  | { kind: 'picture'; picture: MediaPath | null; caption: string }
  | { kind: 'video'; video: MediaPath | null; seconds: number }
  | { kind: 'interval'; heading: string; text: string; minutes: number }
  /** It shows other slides in turn, for `seconds` each, until the host goes on. */
  | { kind: 'walk-in'; slides: string[]; seconds: number }
  | { kind: 'sponsors'; heading: string }
);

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

declare module './stage-view.ts' {
  interface Scenes {
    slides: SlideScene;
  }
}

declare module './feeds.ts' {
  interface Feeds {
    /** For the host, the stage and the stream. */
    production: Production;
  }
}
