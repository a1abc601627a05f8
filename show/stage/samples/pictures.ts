/** Drawings that come with the page, and stand in for a producer's images. */
export const SAMPLE_PICTURES = {
  p1: new URL('./pictures/player-1.png', import.meta.url).pathname,
  p2: new URL('./pictures/player-2.png', import.meta.url).pathname,
  p3: new URL('./pictures/player-3.png', import.meta.url).pathname,
  p4: new URL('./pictures/player-4.png', import.meta.url).pathname,
  hamper: new URL('./pictures/hamper.png', import.meta.url).pathname,
  holiday: new URL('./pictures/holiday.png', import.meta.url).pathname,
  /** Dark lettering with nothing behind it. */
  logo: new URL('./pictures/sponsor.png', import.meta.url).pathname,
};
