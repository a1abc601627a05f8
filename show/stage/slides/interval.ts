import type { SlideOf, Sponsor } from '../../wire/production.ts';
import { type Box, box, cell, centred, inset, middle } from '../box.ts';
import { label, mark, plate, text } from '../marks.ts';
import { slice } from '../parts/plates.ts';
import { type Piece, piece } from '../piece.ts';
import { messages } from './messages.ts';
import { sponsorCard } from './pictures.ts';
import { headline, linesOf, paragraphs } from './words.ts';

/** More would be too small to read in one row. */
const MOST_SPONSORS = 6;
const GAP = 20;
const HEADLINE = 160;

type Time = { minutes: number; seconds: number };

/** Null once the time is up. */
export function timeLeft({ minutes }: SlideOf<'interval'>, shownMs: number): Time | null {
  const left = Math.ceil(minutes * 60 - shownMs / 1000);
  return left > 0 ? { minutes: Math.floor(left / 60), seconds: left % 60 } : null;
}

/** Each figure has a tile of its own, so that the clock stands still as it counts. */
function clock(area: Box, { minutes, seconds }: Time): Piece[] {
  const figures = [...String(minutes).padStart(2, '0'), ...String(seconds).padStart(2, '0')].map(Number);
  const pitch = Math.min(area.h * 0.86, area.w / (figures.length + 0.4));
  const between = pitch * 0.4;
  const left = middle(area).x - (figures.length * pitch + between) / 2;
  const beforeColon = figures.length - 2;
  const colon = box(left + beforeColon * pitch, area.y, between, area.h);
  const lamp = (at: number) =>
    mark(
      'lamp',
      box(colon.x + between * 0.25, area.y + area.h * at - between / 4, between / 2, between / 2),
      {
        tone: 'gold',
        on: true,
      },
    );
  const arriving = { enter: 'flip', wait: 300 } as const;
  return [
    piece('colon', colon, [lamp(0.34), lamp(0.66)], arriving),
    ...figures.map((figure, i) => {
      const tile = inset(
        box(left + i * pitch + (i < beforeColon ? 0 : between), area.y, pitch, area.h),
        6,
        0,
      );
      const marks = [
        plate(tile, 'card', { rim: 3, cut: 18, sunk: true }),
        text(inset(tile, 8), figure, 'card', { face: 'wide', size: pitch * 0.82 }),
      ];
      return piece(`${i}-of-${figures.length}/clock`, tile, marks, arriving);
    }),
  ];
}

function countdown(board: Box, time: Time | null): Piece[] {
  const marquee = piece('board', board, [plate(board, 'board', { marquee: true })], { enter: 'open' });
  if (!time) {
    const call = inset(board, 110, 70);
    const words = text(call, messages.takeSeats(), 'relief', { face: 'wide', size: 110, lines: 2 });
    return [marquee, piece('call', call, [words], { enter: 'slam' })];
  }
  const caption = slice(board, board.h * 0.13, board.h * 0.15, 120);
  const words = label(caption, messages.backIn(), 'board', caption.h * 0.9);
  return [
    marquee,
    piece('back-in', caption, [words], { enter: 'fade', wait: 300 }),
    ...clock(slice(board, board.h * 0.31, board.h * 0.52, 110), time),
  ];
}

/** The producer's words come first. The sponsors have a row beneath if there is room. */
export function intervalSlide(slide: SlideOf<'interval'>, shownMs: number, all: Sponsor[]): Piece[] {
  const isLong = slide.text.length > 120 || linesOf(slide.text).length > 2;
  const sponsors = all.length > MOST_SPONSORS || isLong ? [] : all;
  const [wordsH, sponsorsH] = [isLong ? 410 : slide.text ? 160 : 0, sponsors.length ? 190 : 0];
  const below = [wordsH, sponsorsH].reduce((sum, h) => sum + (h && h + GAP), 0);
  const boardH = Math.min(520, 800 - below);
  const top = (1080 - HEADLINE - boardH - below) / 2;
  const board = centred(top + HEADLINE, 1500, boardH);
  const area = centred(board.y + boardH + GAP, 1500, wordsH);
  const row = centred(board.y + boardH + below - sponsorsH, Math.min(1720, sponsors.length * 400), sponsorsH);
  const words = () => [
    plate(area, 'panel', { cut: 28 }),
    ...paragraphs(inset(area, 50, 20), slide.text, 'panel', 72),
  ];
  return [
    headline('interval-heading', slide.heading || messages.interval(), top),
    ...countdown(board, timeLeft(slide, shownMs)),
    ...(slide.text ? [piece('words', area, words(), { enter: 'rise', wait: 400 })] : []),
    ...sponsors.map((sponsor, i) => {
      const place = cell(row, sponsors.length, sponsors.length, 16, i);
      return piece(`sponsor-${sponsor.id}`, place, sponsorCard(place, sponsor), {
        enter: 'rise',
        wait: 550 + i * 90,
      });
    }),
  ];
}
