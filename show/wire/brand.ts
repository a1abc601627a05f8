/** The show's title and logo, for the screens that are not sent the whole look. */
export interface Brand {
  title: string;
  /** A `/files` path. */
  logo: string | null;
}

declare module './feeds.ts' {
  interface Feeds {
    brand: Brand;
  }
}
