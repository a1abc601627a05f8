import type { Look } from './look.ts';

/** The show's title and logo, for the screens that are not sent the whole look. */
export interface Brand extends Pick<Look, 'title' | 'logoBacking'> {
  /** A `/files` path. */
  logo: string | null;
}

declare module './feeds.ts' {
  interface Feeds {
    brand: Brand;
  }
}
