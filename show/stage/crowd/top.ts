import type { CrowdResult, CrowdRow } from '../../wire/crowd.ts';
import { board, heading } from '../boards/frame.ts';
import { type Box, box, centred, inset } from '../box.ts';
import { label, type Mark, plate, text } from '../marks.ts';
import { slice } from '../parts/plates.ts';
import { type Piece, piece } from '../piece.ts';
import type { SceneDefinition, SceneOf } from '../scenes/definition.ts';
import { codePiece } from './code.ts';
import { messages as m } from './messages.ts';

const [TOP, HEIGHT, MARGIN] = [170, 860, 44];
const SIDE = box(1290, TOP, 534, HEIGHT);
const CODE = 320;
const MOST_BARS = 10;

function rowPiece({ place, name, points }: CrowdRow, area: Box, index: number, count: number): Piece {
  const tone = place === 1 ? 'gold' : 'panel';
  const { x, y, w, h } = inset(area, 0, 5);
  const size = Math.min(64, h * 0.8);
  const marks = [
    plate(area, tone, { rim: 3, cut: 14, lit: place === 1 }),
    text(box(x + 12, y, 90, h), place, place === 1 ? tone : 'accent', { face: 'wide', size: size * 0.8 }),
    text(box(x + 120, y, w - 400, h), name, tone, { size: size * 1.1, align: 'left' }),
    text(box(x + w - 270, y, 246, h), points, tone, { face: 'wide', size: size * 0.8, align: 'right' }),
  ];
  return piece(`row-${index}-of-${count}`, area, marks, {
    enter: 'flip',
    change: 'flip',
    wait: 250 + (count - index) * 70,
  });
}

/** How many first had it on each hint. Of a long round, the earliest hints that anyone had it on. */
function bars({ byHint }: CrowdResult, area: Box): Mark[] {
  const shown = byHint.length > MOST_BARS ? byHint.filter(({ had }) => had).slice(0, MOST_BARS) : byHint;
  const most = Math.max(1, ...shown.map(({ had }) => had));
  const pitch = Math.min(76, area.h / Math.max(1, shown.length));
  return shown.flatMap(({ hint, had }, index) => {
    const [y, h] = [area.y + index * pitch, pitch - 4];
    const size = Math.min(42, h);
    const length = Math.max(24, (had / most) * (area.w - 270));
    return [
      text(box(area.x, y, 160, h), hint, 'board', { size, align: 'left' }),
      ...(had
        ? [plate(box(area.x + 166, y + h * 0.15, length, h * 0.7), 'gold', { rim: 1, cut: 4, sunk: true })]
        : []),
      text(box(area.x + 176 + (had ? length : -10), y, 94, h), had, 'board', { size, align: 'left' }),
    ];
  });
}

function side({ result, address }: SceneOf<'crowd-top'>): Piece[] {
  const codeTop = result ? HEIGHT - MARGIN - CODE : (HEIGHT - CODE) / 2 + 30;
  const foot = address ? codeTop - 56 : HEIGHT - MARGIN;
  const marks = [
    plate(SIDE, 'board'),
    result &&
      text(slice(SIDE, 30, 76, 30), m.hadIt({ had: result.had, of: result.of }), 'accent', { size: 64 }),
    ...(result ? bars(result, slice(SIDE, 116, foot - 116, 40)) : []),
    address !== null && label(slice(SIDE, codeTop - 52, 46), m.joinIn(), 'board', 38),
  ];
  const code = box(SIDE.x + (SIDE.w - CODE) / 2, TOP + codeTop, CODE, CODE);
  return [
    piece('side', SIDE, marks, { enter: 'open' }),
    ...(address ? [codePiece('code', code, address)] : []),
  ];
}

export const top: SceneDefinition<SceneOf<'crowd-top'>> = {
  podiums: false,
  draw(scene) {
    const { rows, players, result, address } = scene;
    const frame = result || address ? box(96, TOP, 1170, HEIGHT) : centred(TOP, 1400, HEIGHT);
    const list = slice(frame, MARGIN, HEIGHT - 2 * MARGIN - 44, MARGIN);
    const pitch = Math.min(110, list.h / Math.max(1, rows.length));
    const foot = slice(frame, HEIGHT - MARGIN - 42, 46, MARGIN);
    return [
      ...heading(m.topTen()),
      board(frame),
      ...rows.map((row, index) =>
        rowPiece(row, slice(list, index * pitch, pitch - 7, 0), index, rows.length),
      ),
      ...(rows.length
        ? []
        : [piece('empty', list, [label(list, m.noPoints(), 'board', 64)], { enter: 'fade' })]),
      piece('players', foot, [label(foot, m.playing({ count: players }), 'board', 38)], {
        enter: 'fade',
        wait: 250,
      }),
      ...(result || address ? side(scene) : []),
    ];
  },
  strap: ({ rows }) => ({
    heading: m.topTen(),
    cells: rows.length
      ? rows.slice(0, 3).map(({ place, name, points }) => ({
          text: m.leader({ place, name }),
          note: points,
          tone: place === 1 ? 'gold' : 'panel',
        }))
      : [{ text: m.noPoints(), tone: 'panel' }],
  }),
};
