import { type Box, box, union } from '../box.ts';

/** Going through the sprites once more costs about as much as drawing this many pixels. */
const PASS_PIXELS = 60_000;

const pixelsIn = ({ w, h }: Box) => w * h;

/** The whole pixels that an area touches, and one more all round for its soft edge. */
function wholePixels({ x, y, w, h }: Box): Box {
  const [left, top] = [Math.floor(x) - 1, Math.floor(y) - 1];
  return box(left, top, Math.ceil(x + w) + 1 - left, Math.ceil(y + h) + 1 - top);
}

/** The areas to draw again. Two are joined only where that is cheaper than drawing each. */
export class Damage {
  private areas: Box[] = [];

  add(area: Box): void {
    const near = this.areas.findIndex(
      (other) => pixelsIn(union(area, other)) <= pixelsIn(area) + pixelsIn(other) + PASS_PIXELS,
    );
    if (near < 0) this.areas.push(area);
    else this.add(this.areas.splice(near, 1).reduce(union, area));
  }

  /** Gives the areas, and forgets them. */
  take(): Box[] {
    return this.areas.splice(0).map(wholePixels);
  }
}
