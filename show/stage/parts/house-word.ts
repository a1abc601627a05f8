import type { MessageValue } from '../../wire/catalogue.ts';
import { box, centred, TITLE_SAFE } from '../box.ts';
import { plate, text } from '../marks.ts';
import { type Piece, piece, type SceneInput } from '../piece.ts';

/** Over the round's heading, between the show's sign and the sponsor's. */
const BANNER = centred(40, 964, 128);
const LABEL = box(BANNER.x + 24, TITLE_SAFE.y, 196, 100);
const WORD = box(LABEL.x + LABEL.w + 16, BANNER.y + 4, 704, BANNER.h - 8);

/** "The password is…" at the top of the house screen, for the back row. */
export function houseWord({ view, linkLost }: SceneInput, heading: MessageValue | undefined): Piece[] {
  // A page that has lost touch cannot know that its word is still the one in play.
  if (!view.homeWord || !heading || linkLost) return [];
  const marks = [
    plate(BANNER, 'gold'),
    text(LABEL, heading, 'gold', { face: 'narrow', size: 50, lines: 2 }),
    text(WORD, view.homeWord, 'gold', { face: 'wide', size: 124 }),
  ];
  return [piece('house-word', BANNER, marks, { enter: 'flip', change: 'flip' })];
}
