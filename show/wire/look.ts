export const THEME_NAMES = ['prime-time', 'velvet', 'daylight'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export const COLOUR_ROLES = ['set', 'accent', 'a', 'b'] as const;
export type ColourRole = (typeof COLOUR_ROLES)[number];

export const IMAGE_ROLES = ['logo', 'background'] as const;
export type ImageRole = (typeof IMAGE_ROLES)[number];

export const STREAM_MODES = ['full', 'transparent', 'key'] as const;
export type StreamMode = (typeof STREAM_MODES)[number];

export const MAX_TITLE = 60;

/** When the logo has a plate behind it. `auto` is when it would otherwise be lost against the set. */
export const LOGO_BACKINGS = ['auto', 'always', 'never'] as const;
export type LogoBacking = (typeof LOGO_BACKINGS)[number];

/** In hundredths of the room that the logo has. */
export const LOGO_SIZES = { min: 40, max: 100 };

/** What the producer chooses. Colours are `#rrggbb`; one that is left out is the theme's. */
export interface LookSettings {
  theme: ThemeName;
  title: string;
  /** The logo stands beside the title, and not in its place. */
  logoBeside: boolean;
  logoSize: number;
  logoBacking: LogoBacking;
  colours: Partial<Record<ColourRole, string>>;
  reducedMotion: boolean;
  /** The full picture, or lower thirds over transparency or over `keyColour`. */
  stream: StreamMode;
  keyColour: string;
  /** The stream shows viewers at home "the password is…". */
  tellViewers: boolean;
}

export interface Look extends LookSettings {
  /** Each is a `/files` path, which changes when the image does. */
  images: Record<ImageRole, string | null>;
  blackout: boolean;
  testCard: boolean;
}

export const DEFAULT_SETTINGS: LookSettings = {
  theme: 'prime-time',
  title: 'Watchword',
  logoBeside: false,
  logoSize: LOGO_SIZES.max,
  logoBacking: 'auto',
  colours: {},
  reducedMotion: false,
  stream: 'full',
  keyColour: '#00ff00',
  tellViewers: false,
};

export const DEFAULT_LOOK: Look = {
  ...DEFAULT_SETTINGS,
  images: { logo: null, background: null },
  blackout: false,
  testCard: false,
};

declare module './feeds.ts' {
  interface Feeds {
    /** Sent to the host, the stage and the stream. */
    look: Look;
    /** When the stage will turn things over, in milliseconds from now. */
    chimes: number[];
    /** The images that were last replaced or removed, latest first. `name` is for `use-image`. */
    'earlier-images': Record<ImageRole, { name: string; path: string }[]>;
  }
}

export const RENDERERS = ['webgl', 'canvas'] as const;
export type RendererName = (typeof RENDERERS)[number];
