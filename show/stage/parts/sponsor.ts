import type { StageView } from '../../wire/stage-view.ts';
import { type Box, box } from '../box.ts';
import { picture, plate, text } from '../marks.ts';
import { messages } from '../messages.ts';
import { type Piece, piece } from '../piece.ts';

/** The sponsor of the round, by their logo or else their name. */
export function presentedBy({ presentedBy: sponsor }: StageView, area: Box): Piece[] {
  if (!sponsor) return [];
  const { name, logo } = sponsor;
  const words = box(area.x + 12, area.y + 8, 104, area.h - 16);
  const room = box(area.x + 122, area.y + 8, area.w - 136, area.h - 16);
  const marks = [
    plate(area, 'deep', { rim: 3, cut: 12 }),
    text(words, messages.presentedBy(), 'deep', { size: 22, lines: 2, track: 0.04 }),
    logo
      ? picture(room, logo, { backing: true, alt: { text: name, ink: 'deep' } })
      : text(room, name, 'deep', { size: 40, lines: 3 }),
  ];
  return [piece('sponsor', area, marks, { enter: 'flip', change: 'flip' })];
}
