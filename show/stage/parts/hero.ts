import type { MessageValue } from '../../wire/catalogue.ts';
import { type Box, centred, inset, middle } from '../box.ts';
import { icon, plate, text } from '../marks.ts';
import type { IconName } from '../paint/icon-shapes.ts';
import type { ToneName } from '../paint/palette.ts';
import { type Piece, piece } from '../piece.ts';
import { endOf, rays } from './plates.ts';

/** A big moment: a marquee in a burst of light, with a ribbon across its top. */
export function hero(area: Box, ribbon: MessageValue, sign: IconName, tone: ToneName = 'gold'): Piece[] {
  const across = centred(area.y - 44, 760, 88);
  const marks = [
    plate(across, tone, { lit: true }),
    text(inset(across, 100, 8), ribbon, tone, { face: 'wide', size: 44 }),
    ...(['a', 'b'] as const).map((side) => icon(endOf(across, side, 50, 34), sign, tone)),
  ];
  return [
    rays(middle(area).y),
    piece('marquee', area, [plate(area, 'board', { marquee: true })], { enter: 'open' }),
    piece('ribbon', across, marks, { enter: 'drop', change: 'flip', wait: 160 }),
  ];
}
