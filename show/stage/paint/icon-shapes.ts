/** Each is drawn on a 24 × 24 grid, as a `line` or as a `solid`. */
export const ICONS = {
  tick: { line: 'M3.5 13l5.5 5.5L20.5 6' },
  cross: { line: 'M5 5l14 14M19 5L5 19' },
  near: { line: 'M3 8.5c6-7 12 6 18-1M3 17c6-7 12 6 18-1' },
  barred: { line: 'M12 2.5a9.5 9.5 0 1 0 .01 0zM5.5 5.5l13 13' },
  onward: { line: 'M4 5l7 7-7 7M13 5l7 7-7 7' },
  timer: { line: 'M12 2.5a9.5 9.5 0 1 0 .01 0zM12 7.5V12l3.5 2' },
  swap: { line: 'M3 7h17M16 2.5L20.5 7 16 11.5M21 17H4M8 12.5L3.5 17 8 21.5' },
  down: { line: 'M12 3v17M5 13.5l7 7 7-7' },
  a: { solid: 'M19 2v20L3 12z' },
  b: { solid: 'M5 2v20l16-10z' },
  held: { solid: 'M5 3h5v18H5zM14 3h5v18h-5z' },
  keyhole: { solid: 'M12 1.5a6 6 0 0 0-2.9 11.25L6.8 22.5h10.4l-2.3-9.75A6 6 0 0 0 12 1.5z' },
  crown: { solid: 'M1 6l6 5 5-8.5 5 8.5 6-5-2.5 11.5h-17zM3.5 19h17v2.5h-17z' },
  star: { solid: 'M12 1l3 7.6 8 .5-6.2 5.2 2 7.9L12 17.9l-6.8 4.3 2-7.9L1 9.1l8-.5z' },
  speech: { solid: 'M5 3h14a4 4 0 0 1 4 4v6a4 4 0 0 1-4 4h-7l-6 5.5V17H5a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4z' },
  bolt: { solid: 'M14.5 1L4 14h6.5l-1 9L20 10h-6.5z' },
} satisfies Record<string, { line: string } | { solid: string }>;

export type IconName = keyof typeof ICONS;
