import type { TableRow } from '../../wire/boards.ts';
import type { MessageValue } from '../../wire/catalogue.ts';
import type { Cue } from '../../wire/cues.ts';
import type { StageView } from '../../wire/stage-view.ts';
import { type Box, box, cell, centred, inset, middle } from '../box.ts';
import { reached } from '../build-up.ts';
import { label, type Mark, plate, text } from '../marks.ts';
import { slice } from '../parts/plates.ts';
import { hasCue, type Piece, piece, type SceneInput } from '../piece.ts';
import type { SceneDefinition, SceneOf, StrapCell } from '../scenes/definition.ts';
import { board, caption, heading, roomFor } from './frame.ts';
import { messages } from './messages.ts';
import { peopleOf, shorten } from './names.ts';
import { teamLines } from './people.ts';

/** More people than this could not be read from the back, so the table stops at `SEASON_TOP`. */
const SEASON_MOST = 20;
const SEASON_TOP = 16;
const MARGIN = 48;
const HEADINGS = 46;
const NOTE = 56;
/** In milliseconds. The rows arrive from last to first, and the leader after a pause. */
const ROWS = { start: 450, most: 1700, each: 200, pause: 350 };

const LEADER_AT = ROWS.start + ROWS.most + ROWS.pause;

/** Nobody leads before a game is won. */
const leads = ({ place, won }: TableRow) => place === 1 && won > 0;

/** The parts of a row, or of the headings above it. */
function fields({ x, y, w, h }: Box) {
  const figure = Math.min(170, Math.max(78, w * 0.14));
  const rank = Math.min(110, w * 0.11);
  return {
    place: box(x + 8, y, rank, h),
    name: box(x + rank + 20, y, w - rank - 2 * figure - 32, h),
    played: box(x + w - 2 * figure - 8, y, figure, h),
    won: box(x + w - figure - 8, y, figure, h),
  };
}

function nameMarks({ team }: TableRow, room: Box, tone: 'gold' | 'panel'): Mark[] {
  const size = Math.min(68, room.h * 0.78);
  if (!team.name || room.w < 700) return teamLines(room, team, tone, size);
  const split = room.w * 0.58;
  return [
    ...teamLines({ ...room, w: split - 16 }, team, tone, size),
    text({ ...room, x: room.x + split, w: room.w - split }, peopleOf(team, 26), tone, {
      face: 'plain',
      size: size * 0.74,
      lines: 2,
      align: 'left',
    }),
  ];
}

function rowMarks(row: TableRow, area: Box): Mark[] {
  const tone = leads(row) ? 'gold' : 'panel';
  const { place, name, played, won } = fields(inset(area, 0, 6));
  const size = Math.min(56, area.h * 0.54);
  const cut = Math.min(18, area.h * 0.22);
  const window = inset(won, 4, 1);
  return [
    plate(area, tone, { rim: 3, cut, lit: leads(row) }),
    text(inset(place, 4, 0), row.place, leads(row) ? tone : 'accent', { face: 'wide', size }),
    ...nameMarks(row, name, tone),
    text(inset(played, 8, 0), row.played, tone, { size: size * 1.15 }),
    plate(window, leads(row) ? 'deep' : 'card', { sunk: true, cut: cut * 0.7 }),
    text(inset(window, 8, 0), row.won, leads(row) ? 'deep' : 'card', { face: 'wide', size }),
  ];
}

function headings(area: Box, who: MessageValue): Mark[] {
  const { name, played, won } = fields(area);
  const style = { size: area.w > 600 ? 32 : 25, track: 0.04 };
  return [
    text(name, who, 'board', { ...style, align: 'left' }),
    text(inset(played, 2, 0), messages.played(), 'board', style),
    text(inset(won, 2, 0), messages.won(), 'board', style),
  ];
}

/** Up to 33 rows, read down each column, over a line of notes. */
function table(rows: TableRow[], who: MessageValue, notes: MessageValue[], view: StageView): Piece[] {
  const room = roomFor(view);
  const columns = rows.length <= 8 ? 1 : rows.length <= 20 ? 2 : 3;
  const deep = Math.max(1, Math.ceil(rows.length / columns));
  const around = 2 * MARGIN - 20 + HEADINGS + (notes.length ? NOTE : 0);
  const pitch = Math.min(140, (room.h - around) / deep);
  const height = around + pitch * deep;
  const frame = centred(
    middle(room).y - height / 2 - (room.h - height) / 8,
    columns > 1 ? room.w : 1560,
    height,
  );
  const across = slice(frame, MARGIN - 12, HEADINGS, MARGIN);
  const column = (at: number) => cell(across, columns, columns, 22, at);
  const each = Math.min(ROWS.each, ROWS.most / rows.length);

  const lines = rows.map((row, i) => {
    const above = column(Math.floor(i / deep));
    const area = {
      ...above,
      y: above.y + HEADINGS + (i % deep) * pitch,
      h: pitch - Math.min(12, pitch * 0.1),
    };
    const wait = ROWS.start + (rows.length - 1 - i) * each + (leads(row) ? ROWS.pause : 0);
    return piece(`row-${i}`, area, rowMarks(row, area), { enter: 'flip', change: 'flip', wait });
  });
  const foot = slice(frame, height - MARGIN + 10 - NOTE, NOTE, MARGIN + 12);
  const empty = slice(frame, MARGIN, HEADINGS + pitch - 20, MARGIN);
  const tops = Array.from({ length: columns }, (_, at) => headings(column(at), who)).flat();
  const pieces = [
    board(frame),
    rows.length
      ? piece('headings', across, tops, { enter: 'fade', wait: 300 })
      : piece('empty', empty, [label(empty, messages.noGames(), 'board', 64)], { enter: 'fade', wait: 300 }),
    ...lines,
    ...notes.map((note, i) => {
      const area = cell(foot, notes.length, notes.length, 30, i);
      const align = notes.length < 2 ? 'centre' : i ? 'right' : 'left';
      const words = text(area, note, 'board', { face: 'plain', size: 38, lines: 2, align });
      return piece(`note-${i}`, area, [words], { enter: 'fade', wait: ROWS.start });
    }),
  ];
  // A table of another size is built afresh, or its rows would slide through one another.
  return [...pieces.map((one) => ({ ...one, key: `${rows.length}-${height}/${one.key}` })), ...caption(view)];
}

const buildUp = (_: unknown, cues: Cue[]) => (hasCue(cues, 'reveal') ? [LEADER_AT] : []);

function topThree(rows: TableRow[], input: SceneInput): StrapCell[] {
  if (!reached(input, LEADER_AT)) return [{ text: '…', tone: 'panel' }];
  if (!rows.length) return [{ text: messages.noGames(), tone: 'panel' }];
  return rows.slice(0, 3).map((row) => {
    const { place, team } = row;
    const [first = '', second] = team.people.map((name) => shorten(name, 24 / team.people.length));
    const words =
      team.name || second === undefined
        ? messages.placed({ place, name: team.name || first })
        : messages.placedPair({ place, first, second });
    return { text: words, tone: leads(row) ? 'gold' : 'panel' };
  });
}

export const standings: SceneDefinition<SceneOf<'standings'>> = {
  podiums: false,
  draw: ({ rows, note }, { view }) => [
    ...heading(messages.standings()),
    ...table(rows, messages.team(), note ? [note] : [], view),
  ],
  strap: ({ rows }, input) => ({ heading: messages.standings(), cells: topThree(rows, input) }),
  buildUp,
};

export const season: SceneDefinition<SceneOf<'season'>> = {
  podiums: false,
  draw({ name, evenings, rows }, { view }) {
    const shown = rows.length > SEASON_MOST ? rows.slice(0, SEASON_TOP) : rows;
    const count = rows.length - shown.length;
    const notes = [messages.seasonAfter({ count: evenings }), ...(count ? [messages.more({ count })] : [])];
    return [...heading(name), ...table(shown, messages.player(), notes, view)];
  },
  strap: ({ name, rows }, input) => ({ heading: name, cells: topThree(rows, input) }),
  buildUp,
};
