export const THEME_NAMES = ['prime-time', 'velvet', 'daylight'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export const COLOUR_ROLES = ['set', 'accent', 'a', 'b'] as const;
export type ColourRole = (typeof COLOUR_ROLES)[number];

export const IMAGE_ROLES = ['logo', 'background'] as const;
export type ImageRole = (typeof IMAGE_ROLES)[number];

export const STREAM_MODES = ['full', 'transparent', 'key'] as const;
export type StreamMode = (typeof STREAM_MODES)[number];

export const MAX_TITLE = 60;

/** What the producer chooses. Colours are `#rrggbb`; one that is left out is the theme's. */
export interface LookSettings {
  theme: ThemeName;
  title: string;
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
    /** The images that were last replaced or removed, latest first. `name` is for `use-image`. */
    'earlier-images': Record<ImageRole, { name: string; path: string }[]>;
  }
}

export const RENDERERS = ['webgl', 'canvas'] as const;
export type RendererName = (typeof RENDERERS)[number];
