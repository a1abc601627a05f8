import type { MessageValue } from '../../wire/catalogue.ts';
import type { StageView } from '../../wire/stage-view.ts';
import { type Box, centred, inset } from '../box.ts';
import { plate, text } from '../marks.ts';
import { bug } from '../parts/captions.ts';
import { banner } from '../parts/plates.ts';
import { type Piece, piece } from '../piece.ts';

const CAPTION = centred(968, 1300, 60);

/** From the heading down to the caption, or to the foot of the picture if there is none. */
export const roomFor = ({ caption }: StageView): Box => centred(166, 1780, caption ? 790 : 874);

export const heading = (words: MessageValue): Piece[] => [
  bug(),
  banner('heading', centred(52, 900, 96), words, 'deep', { enter: 'drop' }),
];

export const board = (area: Box): Piece =>
  piece('board', area, [plate(area, 'board', { marquee: true })], { enter: 'open' });

export function caption({ caption: words }: StageView): Piece[] {
  const line = text(inset(CAPTION, 26, 5), words, 'panel', { face: 'plain', size: 42, lines: 2 });
  return words ? [piece('caption', CAPTION, [plate(CAPTION, 'panel'), line], { enter: 'rise' })] : [];
}
