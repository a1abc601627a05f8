import { type Box, box, inset, union } from '../box.ts';
import type { Face, Ink, MarkOf } from '../marks.ts';
import { darken, lighten, standOut } from './colour.ts';
import { fitText, LEGIBLE } from './fit-text.ts';
import { apart, type Context, downwards, type Painter } from './painter.ts';
import type { Palette } from './palette.ts';

const SOFIA = '"Sofia Sans Variable", system-ui, sans-serif';
export const FACES: Record<Face, { weight: number; family: string; capHeight: number }> = {
  wide: { weight: 800, family: `"Unbounded Variable", ${SOFIA}`, capHeight: 0.75 },
  narrow: { weight: 800, family: `"Sofia Sans Condensed Variable", ${SOFIA}`, capHeight: 0.66 },
  plain: { weight: 700, family: SOFIA, capHeight: 0.62 },
};
/** Text is set at this size and then scaled, since the browser takes milliseconds to make a font of each new size. */
const SAMPLE = 100;
const GREEK = /\p{Script=Greek}/u;

/** Accents over capitals, and Chinese characters, need more room between lines. */
const ACCENTED = /[\p{Mark}\p{Script=Han}]/u;
/** Vietnamese puts one accent on another. */
const STACKED = /\p{Mark}{2}/u;
const lineGap = (text: string) => (STACKED.test(text) ? 0.85 : ACCENTED.test(text) ? 0.6 : 0.44);

export function inkColour(palette: Palette, ink: Ink): string {
  if (ink === 'relief' && palette.light) return palette.accentInk;
  if (ink === 'metal' || ink === 'relief')
    return standOut(palette.colours.accent, palette.tones.deep.top, 4.5);
  return ink === 'accent' ? palette.accentInk : palette.tones[ink].ink;
}

export function useFace(ctx: Context, face: Face, size: number, track = 0): void {
  ctx.font = `${FACES[face].weight} ${size}px ${FACES[face].family}`;
  ctx.letterSpacing = `${track * size}px`;
}

/** A unit such as "sats" is set this much smaller than its figures. */
const TAIL = 0.58;

type Line = Omit<MarkOf<'text'>, 'text'> & { text: string; tail?: string };

function set(ctx: Context, face: Face, room: Box, { text, tail = '', track, size, lines = 1, breaks }: Line) {
  useFace(ctx, face, SAMPLE, track);
  const width = (line: string) => ctx.measureText(line).width / SAMPLE;
  const extra = width(tail) * TAIL;
  const leading = FACES[face].capHeight + lineGap(text.normalize('NFD'));
  return {
    face,
    extra,
    leading,
    ...fitText(text, room, { size, lines, leading, breaks }, (line) => width(line) + extra),
  };
}

/** Long words go into the narrow face before they get small. So does Greek, which the wide face lacks. */
function bestSetting(ctx: Context, room: Box, style: Line) {
  if (style.face !== 'wide') return set(ctx, style.face ?? 'narrow', room, style);
  const wanted = set(ctx, 'wide', room, { ...style, breaks: false });
  const narrow = set(ctx, 'narrow', room, { ...style, size: style.size * 1.15 });
  const tooSmall = wanted.size < Math.min(LEGIBLE, style.size) || narrow.size > wanted.size * 1.75;
  return GREEK.test(style.text) || tooSmall ? narrow : wanted;
}

/** Lettering cast in metal: a dark side wall under a polished face. */
export function raised(
  { ctx, palette }: Painter,
  line: string,
  x: number,
  y: number,
  size: number,
  colour: string,
) {
  const depth = size * 0.06;
  ctx.lineJoin = 'round';
  ctx.lineWidth = size * 0.07;
  ctx.strokeStyle = palette.night;
  ctx.strokeText(line, x, y + depth);
  ctx.fillStyle = darken(colour, 0.55);
  for (const step of [1, 0.66, 0.33]) ctx.fillText(line, x, y + depth * step);
  ctx.fillStyle = downwards(ctx, { y: y - size * 0.76, h: size * 0.76 }, [
    [0, lighten(colour, 0.88)],
    [0.48, lighten(colour, 0.22)],
    [0.54, darken(colour, 0.13)],
    [1, lighten(colour, 0.35)],
  ]);
  ctx.fillText(line, x, y);
}

/** Paints one run of lettering in the context's face, and returns the box of its ink. */
function run(painter: Painter, words: string, x: number, y: number, size: number, ink: Ink): Box {
  const { ctx, palette } = painter;
  const colour = inkColour(palette, ink);
  const scale = size / SAMPLE;
  apart(ctx, () => {
    ctx.transform(scale, 0, 0, scale, x, y);
    ctx.fillStyle = colour;
    if (ink === 'metal' || (ink === 'relief' && !palette.light)) raised(painter, words, 0, 0, SAMPLE, colour);
    else ctx.fillText(words, 0, 0);
  });
  const metrics = ctx.measureText(words);
  const [left, above] = [metrics.actualBoundingBoxLeft * scale, metrics.actualBoundingBoxAscent * scale];
  return box(
    x - left,
    y - above,
    left + metrics.actualBoundingBoxRight * scale,
    above + metrics.actualBoundingBoxDescent * scale,
  );
}

function write(painter: Painter, style: Line): void {
  const { ctx } = painter;
  const { text, tail = '', track = 0 } = style;
  if (!text.trim()) return;
  // Sofia Sans has Bulgarian letterforms unless it is told otherwise.
  Object.assign(ctx, { lang: /\p{Script=Cyrillic}/u.test(text) ? 'ru' : painter.say.tag });
  const room = inset(style.box, 2, 0);
  const { face, lines, size, extra, leading } = bestSetting(ctx, room, style);
  const share = { left: 0, centre: 0.5, right: 1 }[style.align ?? 'centre'];
  useFace(ctx, face, SAMPLE, track);
  const inked = lines.flatMap((line, i) => {
    const width = (ctx.measureText(line).width * size) / SAMPLE;
    const x = room.x + (room.w - width + (track - extra) * size) * share;
    const y =
      room.y + room.h / 2 + ((i - (lines.length - 1) / 2) * leading + FACES[face].capHeight / 2) * size;
    const main = run(painter, line, x, y, size, style.ink);
    return tail ? [main, run(painter, tail, x + width, y, size * TAIL, style.ink)] : [main];
  });
  painter.written.push({ text: text + tail, size, box: inked.reduce(union), room: style.box });
}

/** Greek drops its accents in capitals. */
export const capitals = (words: string, language = 'en') =>
  words.toLocaleUpperCase(GREEK.test(words) ? 'el' : language);

export function paintText(painter: Painter, mark: MarkOf<'text'>): void {
  const words = painter.say(mark.text);
  write(painter, { ...mark, text: mark.face === 'plain' ? words : capitals(words, painter.say.tag) });
}

export function paintMoney(painter: Painter, mark: MarkOf<'money'>): void {
  const [text = '', tail] = painter.say(mark).split(/( .*)/s);
  write(painter, { ...mark, kind: 'text', text, tail });
}
