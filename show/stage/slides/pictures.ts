import type { MediaPath, SlideOf, Sponsor } from '../../wire/production.ts';
import { type Box, cell, centred, inset, PICTURE } from '../box.ts';
import { label, type Mark, picture, plate, text } from '../marks.ts';
import { slice } from '../parts/plates.ts';
import { type Piece, piece } from '../piece.ts';
import { messages } from './messages.ts';
import { headline } from './words.ts';

/** It fills the picture, so that a slide exported from a presentation is seen as it was made. */
export function pictureSlide({ id, caption }: SlideOf<'picture'>, path: MediaPath): Piece[] {
  const area = centred(906, caption.length > 40 ? 1600 : 1200, 116);
  const words = text(inset(area, 44, 10), caption, 'panel', { face: 'plain', size: 60, lines: 2 });
  return [
    // Every picture is the same piece, so one cuts to the next and the set does not show between them.
    piece('picture', PICTURE, [picture(PICTURE, path)], { enter: 'fade' }),
    ...(caption
      ? [piece(`${id}-caption`, area, [plate(area, 'panel'), words], { enter: 'open', wait: 250 })]
      : []),
  ];
}

/** A sponsor's logo over their name, or either alone. */
export function sponsorCard(area: Box, { name, logo }: Sponsor): Mark[] {
  const ground = plate(area, 'deep', { rim: 3, cut: Math.min(28, area.h * 0.14) });
  const margin = Math.min(40, area.h * 0.1);
  if (!logo)
    return [
      ground,
      text(inset(area, margin + 10, margin), name, 'deep', { face: 'wide', size: area.h * 0.24, lines: 3 }),
    ];
  // A name that would be too small to read leaves its room to the logo.
  if (name.length > area.w / 14)
    return [ground, picture(inset(area, margin + 10, margin), logo, { backing: true })];
  const foot = Math.max(40, area.h * 0.14);
  return [
    ground,
    picture(slice(area, margin, area.h - foot - margin * 2, margin + 10), logo, { backing: true }),
    label(slice(area, area.h - foot - margin * 0.6, foot), name, 'deep', foot * 0.72),
  ];
}

export const sponsorsHeading = (heading: string, sponsors: Sponsor[]) =>
  heading || messages.sponsors({ count: sponsors.length });

export function sponsorsWall({ id, heading }: SlideOf<'sponsors'>, sponsors: Sponsor[]): Piece[] {
  const count = sponsors.length;
  const rows = count <= 3 ? 1 : count <= 8 ? 2 : 3;
  const columns = Math.ceil(count / rows);
  const h = rows === 1 ? 640 - count * 70 : 770;
  const top = (1080 - h - 180) / 2;
  const wall = centred(top + 180, Math.min(1720, columns * (rows === 1 ? 1000 : 680)), h);
  return [
    headline(`${id}-heading`, sponsorsHeading(heading, sponsors), top),
    ...sponsors.map((sponsor, i) => {
      const area = cell(wall, count, columns, 28, i);
      return piece(`${id}-${sponsor.id}`, area, sponsorCard(area, sponsor), {
        enter: 'rise',
        wait: 200 + i * 90,
      });
    }),
  ];
}
