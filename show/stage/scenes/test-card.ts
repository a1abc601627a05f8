import type { MessageValue } from '../../wire/catalogue.ts';
import { cell, centred, inset, PICTURE, TITLE_SAFE } from '../box.ts';
import { mark, text } from '../marks.ts';
import { messages } from '../messages.ts';
import { mix } from '../paint/colour.ts';
import { type Piece, piece } from '../piece.ts';

const BARS = ['#ffffff', '#ffff00', '#00ffff', '#00ff00', '#ff00ff', '#ff0000', '#0000ff', '#000000'];
const GREYS = Array.from({ length: 11 }, (_, i) => mix('#000000', '#ffffff', i / 10));

/** For lining up a projector. It is the same in every theme. */
export function testCard(screen: MessageValue): Piece[] {
  const strip = (colours: string[], y: number, h: number) =>
    colours.map((colour, i) =>
      mark('swatch', cell(centred(y, 1200, h), colours.length, colours.length, 0, i), { colour }),
    );
  const [name, advice] = [centred(480, 1200, 120), centred(780, 1200, 130)];
  return [
    piece('test-card', PICTURE, [
      mark('swatch', PICTURE, { colour: '#202020' }),
      mark('grid', PICTURE, { safe: TITLE_SAFE }),
      ...strip(BARS, 180, 300),
      ...strip(GREYS, 600, 180),
      ...[name, advice].map((area) => mark('swatch', area, { colour: '#000000' })),
      text(inset(name, 30, 10), screen, 'deep', { face: 'wide', size: 60 }),
      text(inset(advice, 60, 10), messages.testCardAdvice(), 'deep', { face: 'plain', size: 40, lines: 2 }),
    ]),
  ];
}
