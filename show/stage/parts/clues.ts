import type { MessageValue } from '../../wire/catalogue.ts';
import { type Box, box, centred, inset } from '../box.ts';
import { icon, label, type Mark, plate, text } from '../marks.ts';
import type { ToneName } from '../paint/palette.ts';
import { type Piece, piece } from '../piece.ts';
import { endOf, slice } from './plates.ts';

export const CLUES_ON_A_CARD = 9;
export const FEATURE = centred(160, 1100, 190);
export const CLUE_GRID = centred(376, 1380, 336);

/** The big plate above the clues. */
export function feature(above: MessageValue, words: MessageValue, tone: ToneName): Piece {
  const marks = [
    plate(FEATURE, tone, { lit: tone !== 'deep', rim: 6, cut: 34 }),
    label(slice(FEATURE, 14, 44, 50), above, tone, 36),
    text(slice(FEATURE, 56, 120, 50), words, tone, { face: 'wide', size: 92, lines: 2 }),
  ];
  return piece('feature', FEATURE, marks, { enter: 'flip', change: tone === 'gold' ? 'land' : 'flip' });
}

/** A numbered clue, or the empty place for one. */
export function cluePlate(
  area: Box,
  number: number | null,
  words: string | null,
  tone: ToneName,
  chip: ToneName,
): Mark[] {
  if (words === null) return [plate(area, 'dim'), icon(inset(area, area.h * 0.3), 'keyhole', 'dim')];
  const square = endOf(area, 'a', 56, 16);
  const room = number ? box(area.x + 84, area.y + 8, area.w - 104, area.h - 16) : inset(area, 22, 8);
  const badge = number
    ? [plate(square, chip, { sunk: true }), text(inset(square, 4), number, chip, { face: 'wide', size: 32 })]
    : [];
  return [plate(area, tone), ...badge, text(room, words, tone, { size: area.h * 0.62, lines: 2 })];
}
