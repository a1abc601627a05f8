import type { Theme } from '../../show/stage/paint/palette.ts';
import type { ThemeName } from '../../show/wire/look.ts';

export const THEMES: Record<ThemeName, Theme & { label: string; about: string }> = {
  'prime-time': {
    label: 'Prime Time',
    about: 'Midnight blue, neon arches and gold',
    light: false,
    arches: 'neon',
    wash: '#b83dff',
    colours: { set: '#2350ff', accent: '#ffc53d', a: '#2fd0ff', b: '#ff8a45' },
  },
  velvet: {
    label: 'Velvet',
    about: 'A red theatre with brass and bulbs',
    light: false,
    arches: 'bulbs',
    wash: '#ff7a3c',
    colours: { set: '#c4123c', accent: '#f7c65c', a: '#3fdcc8', b: '#c9a2ff' },
  },
  daylight: {
    label: 'Daylight',
    about: 'Light and high in contrast, for weak projectors',
    light: true,
    arches: 'panels',
    wash: '#19b9e6',
    colours: { set: '#1f55e0', accent: '#ffc21a', a: '#0b4fd0', b: '#cf3a00' },
  },
};
