import type { Link } from '../../show/client/link.ts';

/** Plays the video slides over the picture. */
export function playVideos(_link: Link<'stage'>): void {}
