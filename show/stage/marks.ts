import type { MessageValue } from '../wire/catalogue.ts';
import type { MediaPath } from '../wire/production.ts';
import type { Box } from './box.ts';
import type { IconName } from './paint/icon-shapes.ts';
import type { ToneName } from './paint/palette.ts';

/** A tone's name stands for the lettering that reads on it. `metal` is raised from `deep`, `relief` from `board`. */
export type Ink = ToneName | 'accent' | 'metal' | 'relief';
export type Face = 'wide' | 'narrow' | 'plain';

export interface PlateStyle {
  /** How much of each corner is cut off. */
  cut?: number;
  rim?: number;
  /** It gives off light. */
  lit?: boolean;
  /** It is set into another plate, so it casts no shadow. */
  sunk?: boolean;
  /** Its face has a sunburst, and its rim a row of bulbs. */
  marquee?: boolean;
  edge?: ToneName;
}

export interface TextStyle {
  face?: Face;
  /** The largest size. The text shrinks, and wraps up to `lines`, until it fits its box. */
  size: number;
  lines?: number;
  /** A word may be broken if it would otherwise be too small to read. Never for a title or a heading. */
  breaks?: boolean;
  align?: 'left' | 'centre' | 'right';
  /** Letter spacing, in ems. */
  track?: number;
}

export interface PictureStyle {
  /** All of it lies within its box, unless it is to `cover` the box and be cropped. */
  fit?: 'contain' | 'cover';
  round?: boolean;
  /** How much of each corner is cut off. */
  cut?: number;
  /** It is a logo, which gets a plate behind it if it would be lost: a light one if it is dark. */
  backing?: boolean | 'always';
  /** Read out for it, and painted in its place until it has arrived. */
  alt?: { text: string; ink: Ink };
  align?: TextStyle['align'];
}

/**
 * The things that a piece is painted from. They are plain data, so two pictures can be compared.
 * Text is put into words only when it is painted or read out, so a picture is the same in every language.
 */
export interface Marks {
  plate: PlateStyle & { tone: ToneName };
  text: TextStyle & { text: MessageValue; ink: Ink };
  money: TextStyle & { amount: number; unit: string; ink: Ink };
  icon: { name: IconName; ink: Ink };
  lamp: { tone: ToneName; on: boolean };
  dial: { tone: ToneName; steps: number; on: number };
  desk: { tone: ToneName; lit: boolean };
  logo: { small: boolean };
  picture: PictureStyle & { path: MediaPath };
  beam: { tone: ToneName };
  rays: object;
  swatch: { colour: string };
  code: { text: string };
  grid: { safe: Box };
}

export type MarkOf<K extends keyof Marks> = { kind: K; box: Box } & Marks[K];
export type Mark = { [K in keyof Marks]: MarkOf<K> }[keyof Marks];
export type MarkTest = (mark: Mark) => boolean;

export const mark = <K extends keyof Marks>(kind: K, box: Box, fields: Marks[K]) =>
  ({ kind, box, ...fields }) as Mark;

export const plate = (box: Box, tone: ToneName, style: PlateStyle = {}) =>
  mark('plate', box, { tone, ...style });
export const text = (box: Box, words: MessageValue, ink: Ink, style: TextStyle) =>
  mark('text', box, { text: words, ink, ...style });
export const money = (box: Box, amount: number, unit: string, ink: Ink, size: number) =>
  mark('money', box, { amount, unit, ink, size, face: 'wide' });
export const icon = (box: Box, name: IconName, ink: Ink) => mark('icon', box, { name, ink });
/** One of the producer's images. Without `alt`, nothing is painted until it has arrived, or if it is missing. */
export const picture = (box: Box, path: MediaPath, style: PictureStyle = {}) =>
  mark('picture', box, { path, ...style });

/** Small spaced capitals that say what something is. */
export const label = (box: Box, words: MessageValue, ink: Ink, size = 32, align?: TextStyle['align']) =>
  text(box, words, ink, { face: 'narrow', size, track: 0.12, align });
