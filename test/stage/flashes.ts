// Flashes as WCAG 2.3.1 defines them, read from the stage's own pixels.

export const FRAME_MS = 1000 / 30;
const GRID = { columns: 96, rows: 54 };
const MOST_CHANGES_A_SECOND = 6;
/** WCAG allows flashing in up to this share of any field a third of the screen wide and high. */
export const SAFE_SHARE = 0.25;

/** Stops the page's time, so that a film has every frame however busy the machine is. Call it before `goto`. */
export const stopTime = (page) =>
  page.addInitScript(
    ([{ columns, rows }, frameMs]) => {
      let [now, waiting] = [0, []];
      performance.now = () => now;
      window.requestAnimationFrame = (then) => waiting.push(then);
      const ctx = new OffscreenCanvas(columns, rows).getContext('2d', { willReadFrequently: true });
      ctx.imageSmoothingQuality = 'high';
      window.nextFrame = () => {
        now += frameMs;
        const due = waiting;
        waiting = [];
        for (const then of due) then(now);
        const scale = columns / innerWidth;
        for (const canvas of document.querySelectorAll('canvas')) {
          const { x, y, width, height } = canvas.getBoundingClientRect();
          ctx.drawImage(canvas, x * scale, y * scale, width * scale, height * scale);
        }
        return btoa(String.fromCharCode.apply(null, ctx.getImageData(0, 0, columns, rows).data));
      };
    },
    [GRID, FRAME_MS],
  );

/** The next `ms` of the picture, or without it, every frame until the picture rests. */
export async function film(page, ms = undefined) {
  const frames = await page.evaluate(
    (count) => {
      const taken = [window.nextFrame()];
      while (count ? taken.length < count : !window.stage.settled && taken.length < 300)
        taken.push(window.nextFrame());
      return taken;
    },
    ms && Math.round(ms / FRAME_MS),
  );
  return frames.map((frame) => Buffer.from(frame, 'base64'));
}

const LINEAR = Array.from({ length: 256 }, (_, value) =>
  value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
);

/** Each way of flashing: how to read a pixel, and whether two readings are far enough apart. */
const KINDS = [
  {
    read: (r, g, b) => 0.2126 * r + 0.7152 * g + 0.0722 * b,
    differ: (low, high) => high - low >= 0.1 && low < 0.8,
  },
  {
    read: (r, g, b) => (r >= 0.8 * (r + g + b) ? (r - g - b) * 320 : 0),
    differ: (low, high) => high - low > 20,
  },
];

/** The frames at which a cell's reading turns and goes the other way. */
function changesIn(readings, differ) {
  const changes = [];
  let [low, high, going] = [readings[0], readings[0], 0];
  readings.forEach((reading, frame) => {
    [low, high] = [Math.min(low, reading), Math.max(high, reading)];
    const turn = going <= 0 && differ(low, reading) ? 1 : going >= 0 && differ(reading, high) ? -1 : 0;
    if (!turn) return;
    changes.push(frame);
    [low, high, going] = [reading, reading, turn];
  });
  return changes;
}

function fullestField(cells) {
  if (!cells.size) return 0;
  const { columns, rows } = GRID;
  const [w, h] = [columns / 3, rows / 3];
  const places = [...cells].map((cell) => [cell % columns, Math.floor(cell / columns)]);
  let most = 0;
  for (let top = 0; top <= rows - h; top++) {
    const band = places.filter(([, y]) => y >= top && y < top + h);
    for (let left = 0; left <= columns - w; left++)
      most = Math.max(most, band.filter(([x]) => x >= left && x < left + w).length);
  }
  return most / (w * h);
}

/** The largest share of a field that flashes more than three times in the same second. */
export function flashingShare(frames) {
  const second = Math.round(1000 / FRAME_MS);
  const [first] = frames;
  const flashing = frames.map(() => new Set());
  for (let cell = 0; cell < GRID.columns * GRID.rows; cell++) {
    const at = cell * 4;
    const still = (rgb) =>
      rgb[at] === first[at] && rgb[at + 1] === first[at + 1] && rgb[at + 2] === first[at + 2];
    if (frames.every(still)) continue;
    for (const { read, differ } of KINDS) {
      const readings = frames.map((rgb) => read(LINEAR[rgb[at]], LINEAR[rgb[at + 1]], LINEAR[rgb[at + 2]]));
      const changes = changesIn(readings, differ);
      changes.slice(MOST_CHANGES_A_SECOND).forEach((last, index) => {
        for (let from = Math.max(0, last - second + 1); from <= changes[index]; from++)
          flashing[from].add(cell);
      });
    }
  }
  return Math.max(...flashing.map(fullestField));
}
