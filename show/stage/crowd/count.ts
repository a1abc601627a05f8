import { type Box, box } from '../box.ts';
import { plate, text } from '../marks.ts';
import { type Piece, piece, type SceneInput } from '../piece.ts';
import { messages as m } from './messages.ts';

/** How many of the audience have guessed, and once the answer is shown, how many had it and how early. */
export function crowdCount({ crowd, sinceCue }: SceneInput, area: Box): Piece[] {
  if (!crowd) return [];
  const open = 'guesses' in crowd;
  // The result waits for the answer's own build-up.
  if (!open && sinceCue !== undefined) return [];
  const tone = open ? 'deep' : 'gold';
  const line = (from: number, share: number) =>
    box(area.x + 16, area.y + area.h * from, area.w - 32, area.h * share);
  const small = !open && crowd.first ? m.earliest({ hint: crowd.first }) : m.audience();
  const large = open ? m.guessesIn({ count: crowd.guesses }) : m.hadIt({ had: crowd.had, of: crowd.of });
  const marks = [
    plate(area, tone, { rim: 3, cut: 12 }),
    text(line(open ? 0.08 : 0.56, 0.36), small, tone, { size: area.h * 0.34, track: 0.04 }),
    text(line(open ? 0.4 : 0.06, 0.54), large, tone, { size: area.h * 0.52 }),
  ];
  return [piece(open ? 'crowd-in' : 'crowd-result', area, marks, { enter: 'flip' })];
}
