import type { Display } from 'electron';
import type { DisplayView, Rect } from '../../show/wire/displays.ts';

export interface ConnectedDisplay extends Omit<DisplayView, 'role'> {
  primary: boolean;
  workArea: Rect;
}

type Reported = Pick<Display, 'id' | 'label' | 'internal' | 'bounds' | 'workArea' | 'scaleFactor'>;

/** Scaled displays that only touch can be reported as overlapping by a pixel or two. */
const ROUNDING = 16;

/** The displays from left to right. Those that show the same part of the desktop count as one, mirrored. */
export function listDisplays(reported: Reported[], primaryId: number): ConnectedDisplay[] {
  const primaryFirst = reported.toSorted((a, b) => Number(b.id === primaryId) - Number(a.id === primaryId));
  const mirrorsOf = (display: Reported) =>
    primaryFirst.filter((other) => other === display || overlaps(other.bounds, display.bounds, ROUNDING));
  return primaryFirst
    .filter((display) => mirrorsOf(display)[0] === display)
    .sort((a, b) => a.bounds.x - b.bounds.x || a.bounds.y - b.bounds.y)
    .map((display, index) => ({
      id: display.id,
      label: display.label,
      internal: display.internal,
      bounds: display.bounds,
      workArea: display.workArea,
      number: index + 1,
      pixels: {
        width: Math.round(display.bounds.width * display.scaleFactor),
        height: Math.round(display.bounds.height * display.scaleFactor),
      },
      primary: display.id === primaryId,
      mirrored: mirrorsOf(display).length > 1,
    }));
}

export function overlaps(a: Rect, b: Rect, margin = 0): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > margin && down > margin;
}
