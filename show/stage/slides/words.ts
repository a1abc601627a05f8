import type { MessageValue } from '../../wire/catalogue.ts';
import type { SlideOf } from '../../wire/production.ts';
import { type Box, box, centred, inset } from '../box.ts';
import { type Mark, mark, plate, text } from '../marks.ts';
import type { ToneName } from '../paint/palette.ts';
import { banner } from '../parts/plates.ts';
import { type Piece, piece } from '../piece.ts';

/** A generous width for a letter of the plain face, and the height of a line, in ems. */
const LETTER = 0.54;
const WIDE_LETTERS = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;
const CAPITALS = /\p{Lu}/gu;
const LINE = 1.25;
const BETWEEN = 0.3;

export const linesOf = (words: string) => (words ? words.split('\n') : []);

const emsOf = (line: string) =>
  LETTER *
  (line.length + (line.match(WIDE_LETTERS)?.length ?? 0) + (line.match(CAPITALS)?.length ?? 0) * 0.3);

/** One size for every line, as large as lets them all fit. Each is still fitted to its own box when it is painted. */
function setting(lines: string[], room: { w: number; h: number }, largest: number) {
  for (let size = largest; ; size -= 2) {
    const rows = lines.map((line) => Math.ceil((emsOf(line) * size) / room.w));
    const height = rows.reduce((sum, count) => sum + count * LINE + BETWEEN, -BETWEEN) * size;
    if (height <= room.h) return { size, rows, height };
  }
}

/** The producer's lines, one under another in the middle of the area. */
export function paragraphs(area: Box, words: string, tone: ToneName, largest: number): Mark[] {
  const lines = linesOf(words);
  const { size, rows, height } = setting(lines, area, largest);
  let y = area.y + (area.h - height) / 2;
  return lines.map((line, i) => {
    const count = rows[i] ?? 1;
    const room = box(area.x, y, area.w, count * LINE * size);
    y += room.h + BETWEEN * size;
    return text(room, line, tone, { face: 'plain', size, lines: count });
  });
}

export function logo(area: Box, wait = 0): Piece {
  return piece(`logo-${area.h}`, area, [mark('logo', area, { small: false })], { enter: 'fade', wait });
}

export const headline = (key: string, words: MessageValue, top = 70): Piece =>
  banner(key, centred(top, 1500, 140), words, 'gold', { enter: 'drop' });

export function textSlide({ id, heading, text: words }: SlideOf<'text'>): Piece[] {
  if (!words) {
    const area = centred(270, 1640, 540);
    const lettering = text(inset(area, 110, 80), heading, 'relief', { face: 'wide', size: 150, lines: 3 });
    return [piece(id, area, [plate(area, 'board', { marquee: true }), lettering], { enter: 'open' })];
  }
  const most = { w: 1500, h: heading ? 660 : 800 };
  const h = Math.max(340, setting(linesOf(words), most, 92).height + 130);
  const top = (1080 - h - (heading ? 160 : 0)) / 2;
  const area = centred(top + (heading ? 160 : 0), 1660, h);
  const marks = [plate(area, 'panel', { cut: 40 }), ...paragraphs(inset(area, 80, 64), words, 'panel', 92)];
  return [
    ...(heading ? [headline(`${id}-heading`, heading, top)] : []),
    piece(id, area, marks, { enter: 'rise', wait: 120 }),
  ];
}
