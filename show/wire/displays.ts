import { isSeat, type Screen } from './terms.ts';

/** The screens that fill a display when they are given one. */
export const OUTPUT_ROLES = ['stage', 'givers', 'house'] as const;
export const ROLES = ['host', ...OUTPUT_ROLES] as const;
export type Role = (typeof ROLES)[number];

/** The audience's page is for their phones alone. */
export type WindowScreen = Exclude<Screen, 'crowd'>;

/** A screen that the host can open and close as a window. */
export type Output = Exclude<WindowScreen, 'host'>;

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What a display is known by. Its `id` may change whenever it is plugged in. */
export interface DisplayIdentity {
  id: number;
  label: string;
  internal: boolean;
  bounds: Rect;
}

export interface DisplayView extends DisplayIdentity {
  /** From 1, left to right: what Identify shows on it. */
  number: number;
  pixels: { width: number; height: number };
  mirrored: boolean;
  role: Role | null;
}

/** The desktop app's displays and windows. `watchword serve` has no such feed. */
export interface Displays {
  displays: DisplayView[];
  open: Output[];
  /** The stage fills the host's display, for want of its own. */
  filled: boolean;
  /** The roles whose displays have been unplugged since the app opened. */
  lost: Role[];
}

/** The screens that the room and the viewers watch. */
export const PUBLIC_SCREENS = ['stage', 'stream'] as const;
export type PublicScreen = (typeof PUBLIC_SCREENS)[number];

/** Those that draw the stage's picture, and so need its look and material. */
export const PICTURE_SCREENS: readonly Screen[] = ['host', 'stage', 'stream', 'house'];

declare module './feeds.ts' {
  interface Feeds {
    /** Those with a page that has fallen silent, been cut off or, being the only one, been closed. */
    lostScreens: PublicScreen[];
    displays: Displays;
  }
}

export const holdsSecrets = (screen: Screen): boolean => !['stage', 'stream', 'crowd'].includes(screen);

export const displayOf = ({ displays }: Displays, role: Role): DisplayView | undefined =>
  displays.find((display) => display.role === role);

export function nameOf(screen: Screen): string {
  if (isSeat(screen)) return `seat ${screen.slice(1)}`;
  return {
    host: "the host's window",
    stage: 'the stage',
    stream: 'the stream',
    house: 'the house screen',
    crowd: "the audience's page",
    waiting: 'the list of players',
    givers: "the givers' monitor",
    presenter: "the presenter's screen",
  }[screen];
}

/** What to tell the host before this screen opens on a display that the stage shares. */
export function openingWarning(all: Displays, screen: Output): string | null {
  const ownDisplay = (screen === 'givers' || screen === 'house') && displayOf(all, screen);
  if (!holdsSecrets(screen) || ownDisplay || displayOf(all, 'stage')) return null;
  return `The window for ${nameOf(screen)} shows passwords, and would open on the display that the stage shares. Anyone who can see the stage could read them.`;
}

/** Whether those who face a role's display must not see this screen. */
export function keptFrom(role: Role, screen: Screen): boolean {
  // The players take turns at the givers' monitor, and the house screen does not go blank in between.
  if (role === 'givers') return screen === 'house';
  return role !== 'host' && role !== screen && holdsSecrets(screen);
}

/** What to tell the host before a change of roles shows secrets to those who face another screen now. */
export function roleWarning(all: Displays, display: DisplayView, role: Role | null): string | null {
  // Two roles change places, so each display gets the other's.
  const incomingAt = (held: Role) => (held === display.role ? role : held === role ? display.role : null);
  const warnings = OUTPUT_ROLES.flatMap((held) => {
    const [place, incoming] = [displayOf(all, held), incomingAt(held)];
    if (!place || !incoming || !keptFrom(held, incoming)) return [];
    const who = incoming === 'house' ? 'the guessers' : 'the room';
    return `This puts ${nameOf(incoming)}, with its passwords, on display ${place.number}, where ${nameOf(held)} is now. Make sure that ${who} cannot see it.`;
  });
  return warnings.join(' ') || null;
}

/** The key that fills the screen with the stage. macOS keeps F11 for itself. */
export const fillKeyOn = (platform: string): string => (/darwin|mac/i.test(platform) ? '⌃⌘F' : 'F11');
