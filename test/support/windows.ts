import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { PNG } from 'pngjs';

/** Runs an X tool, such as `xdotool` or `xrandr`, on a test's display. */
export const onDisplay = (display, tool, ...args) =>
  execFileSync(tool, args.map(String), { env: { ...process.env, ...display.env }, encoding: 'utf8' });

/** Waits for one of the shell's own small windows. */
export async function popupTitled({ app }, title) {
  const find = () => app.windows().find((page) => decodeURIComponent(page.url()).includes(`<title>${title}`));
  await expect.poll(() => Boolean(find()), `a card titled "${title}"`).toBe(true);
  return find();
}

/** The average colour of each cell of a 32 by 18 grid over a screenshot. */
export function cellsOf(screenshot) {
  const { width, height, data } = PNG.sync.read(screenshot);
  const cells = Array.from({ length: 32 * 18 }, () => [0, 0, 0, 0]);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = cells[Math.floor((y * 18) / height) * 32 + Math.floor((x * 32) / width)];
      for (let channel = 0; channel < 3; channel++) cell[channel] += data[(y * width + x) * 4 + channel];
      cell[3]++;
    }
  }
  return cells.map(([red, green, blue, count]) => [red / count, green / count, blue / count]);
}

const differ = (a, b) => a.some((value, channel) => Math.abs(value - b[channel]) > 24);

/** The share of two pictures' cells that plainly differ. */
export const difference = (a, b) => a.filter((cell, index) => differ(cell, b[index])).length / a.length;

/** The share of a picture's cells that stand out from their neighbours. A blank or a bare gradient has none. */
export const detail = (cells) =>
  cells.filter((cell, index) => index % 32 > 0 && differ(cell, cells[index - 1])).length / cells.length;
