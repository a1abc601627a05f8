import type { ColourRole, LookSettings } from '../../wire/look.ts';
import { contrast, darken, lighten, mix, standOut } from './colour.ts';

export interface Theme {
  /** A light theme has dark lettering on pale plates, and its lights add little to the picture. */
  light: boolean;
  /** What the set's arches are made of. */
  arches: 'neon' | 'bulbs' | 'panels';
  /** The colour of the set's second bank of lights. */
  wash: string;
  /** What the producer may change. */
  colours: Record<ColourRole, string>;
}

/** A plate's material: its face from top to bottom, its rim, and the lettering that reads on it. */
export interface Tone {
  top: string;
  bottom: string;
  rim: string;
  ink: string;
}

/**
 * `panel` is the everyday plate, `card` its opposite and `dim` an unlit one. `deep` is the ground for gold.
 * `board` is the scenery that other plates hang on: the same as `deep`, except in a light theme.
 */
export type ToneName = 'panel' | 'card' | 'dim' | 'deep' | 'board' | 'gold' | 'a' | 'b' | 'good' | 'bad';

export interface Palette extends Theme {
  tones: Record<ToneName, Tone>;
  /** The accent, made readable on a panel. */
  accentInk: string;
  /** The darkest colour of the set. */
  night: string;
}

const READABLE = 4.5;

/** Whatever colour the producer picks, its lettering reads on both ends of the face. */
function solid(colour: string, night: string): Tone {
  const ink = contrast(night, colour) > contrast('#ffffff', colour) ? night : '#ffffff';
  return {
    top: standOut(lighten(colour, ink === night ? 0.38 : 0.1), ink, READABLE),
    bottom: standOut(darken(colour, ink === night ? 0.08 : 0.3), ink, READABLE),
    rim: lighten(colour, 0.3),
    ink,
  };
}

export function paletteFor(theme: Theme, chosen: LookSettings['colours']): Palette {
  const colours = { ...theme.colours, ...chosen };
  const { accent } = colours;
  const set = standOut(colours.set, '#ffffff', READABLE);
  const night = mix(set, '#020108', 0.91);
  const steel = lighten(set, 0.5);
  const dark = { top: mix(set, night, 0.62), bottom: mix(set, night, 0.93), ink: '#ffffff' };
  const pale = { top: '#ffffff', bottom: lighten(theme.light ? set : accent, 0.84), ink: night };
  const panel = theme.light
    ? { ...pale, bottom: lighten(set, 0.94), rim: darken(set, 0.45) }
    : { ...dark, rim: theme.arches === 'bulbs' ? darken(accent, 0.2) : steel };
  const deep = { top: mix(set, night, 0.25), bottom: mix(set, night, 0.82), rim: accent, ink: '#ffffff' };
  return {
    ...theme,
    colours,
    night,
    accentInk: standOut(theme.light ? set : accent, theme.light ? panel.bottom : panel.top, 7),
    tones: {
      panel,
      card: theme.light ? { ...dark, rim: set } : { ...pale, rim: lighten(accent, 0.35) },
      dim: theme.light
        ? { top: lighten(set, 0.8), bottom: lighten(set, 0.88), rim: steel, ink: darken(set, 0.5) }
        : { top: night, bottom: mix(set, night, 0.8), rim: mix(steel, night, 0.55), ink: lighten(set, 0.62) },
      deep,
      board: theme.light ? { ...pale, bottom: lighten(set, 0.88), rim: set } : deep,
      gold: solid(accent, night),
      a: solid(colours.a, night),
      b: solid(colours.b, night),
      good: solid(theme.light ? '#00702f' : '#35e08a', night),
      bad: solid('#d6112e', night),
    },
  };
}
