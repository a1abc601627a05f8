import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import mixing from 'colord/plugins/mix';

extend([a11y, mixing]);

/** The `#rrggbb` colour that lies `amount` of the way from one to the other. */
export const mix = (from: string, to: string, amount: number) => colord(from).mix(to, amount, 'rgb').toHex();

export const lighten = (colour: string, amount: number) => mix(colour, '#ffffff', amount);
export const darken = (colour: string, amount: number) => mix(colour, '#000000', amount);

/** colord would round the alpha, which shows where faint strokes are stacked. */
export function fade(colour: string, alpha: number): string {
  const { r, g, b } = colord(colour).toRgb();
  return `rgba(${r},${g},${b},${alpha})`;
}

/** The WCAG contrast ratio, from 1 to 21. */
export const contrast = (one: string, other: string) => colord(one).contrast(other);

/** Moves a colour towards white or black, as little as it takes to stand out from `ground`. */
export function standOut(colour: string, ground: string, ratio: number): string {
  const extreme = contrast('#ffffff', ground) > contrast('#000000', ground) ? '#ffffff' : '#000000';
  for (let amount = 0; amount < 1; amount += 0.05) {
    const moved = mix(colour, extreme, amount);
    if (contrast(moved, ground) >= ratio) return moved;
  }
  return extreme;
}
