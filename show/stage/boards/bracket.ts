import { type Box, box, inset, middle, union } from '../box.ts';
import { icon, label, type Mark, plate } from '../marks.ts';
import type { ToneName } from '../paint/palette.ts';
import { type Piece, piece } from '../piece.ts';
import type { SceneDefinition, SceneOf, Strap } from '../scenes/definition.ts';
import { type BracketLayout, type Join, layOut } from './bracket-layout.ts';
import { arrival, NEXT, nextGame, slotPieces, TRAVEL } from './bracket-slots.ts';
import type { Rounds } from './bracket-tree.ts';
import { board, caption, heading, roomFor } from './frame.ts';
import { messages } from './messages.ts';
import { nameOf } from './names.ts';
import { versusCells } from './up-next.ts';

/** The bars of a line from one slot to the next, which is beside it or in the same column. */
function line(from: Box, to: Box, tone: ToneName, width: number): Mark[] {
  const [start, end] = [middle(from), middle(to)];
  const bar = (x1: number, y1: number, x2: number, y2: number) =>
    plate(inset(union(box(x1, y1, 0, 0), box(x2, y2, 0, 0)), -width / 2), tone, {
      cut: 0,
      rim: 0,
      sunk: true,
    });
  if (from.x === to.x) {
    const edge = (Math.sign(end.y - start.y) * from.h) / 2;
    return [bar(start.x, start.y + edge, end.x, end.y - edge)];
  }
  const edge = (Math.sign(end.x - start.x) * from.w) / 2;
  const corner = (start.x + end.x) / 2;
  return [
    bar(start.x + edge, start.y, corner, start.y),
    bar(corner, end.y, end.x - edge, end.y),
    bar(corner, start.y, corner, end.y),
  ];
}

function joinPieces({ key, match, from, to, column }: Join): Piece[] {
  const drawn = (name: string, marks: Mark[], wait: number) =>
    piece(`${name}-${key}`, marks.map((each) => each.box).reduce(union), marks, { enter: 'fade', wait });
  const lines = drawn(
    'lines',
    from.flatMap((slot) => line(slot.box, to, 'card', 5)),
    arrival(column) + 150,
  );
  if (match.winner === null) return [lines];
  const wait = match.mark === 'latest' ? TRAVEL - 350 : arrival(column) + 150;
  return [lines, drawn(`won-${match.winner}`, line(from[match.winner].box, to, 'gold', 10), wait)];
}

function labels({ headings, centre }: BracketLayout): Piece[] {
  const pieces = headings.map(({ box: area, name }, i) =>
    piece(`round-${i}`, area, [label(area, name ?? messages.winners(), 'board', 36)], {
      enter: 'fade',
      wait: arrival(0),
    }),
  );
  if (!centre) return pieces;
  const { box: area, name } = centre;
  const words = box(area.x, area.y + area.h - 44, area.w, 44);
  const marks = [
    area.h > 100 && icon({ ...area, h: area.h - 48 }, 'crown', 'relief'),
    label(words, name, 'board', 36),
  ];
  return [...pieces, piece('final', area, marks, { enter: 'fade', wait: arrival(3) })];
}

/** The latest result and the next game, as far as there is room for them. */
function strap(rounds: Rounds): Strap {
  const games = rounds.flatMap(({ name, matches }) => matches.map((match) => ({ ...match, name })));
  const latest = games.find(({ mark }) => mark === 'latest');
  if (latest && latest.winner !== null) {
    const cells = latest.sides.flatMap((team, side) => {
      const won = side === latest.winner;
      return team
        ? [{ text: nameOf(team, 30), tone: won ? 'gold' : 'dim', icon: won ? 'tick' : 'cross' } as const]
        : [];
    });
    return { heading: messages.result({ round: latest.name }), cells };
  }
  const next = games.find(({ mark }) => mark === 'next');
  const [first, second] = next?.sides ?? [];
  if (next && first && second)
    return { heading: messages.upNextTitled({ title: next.name }), cells: versusCells([first, second]) };
  return { heading: messages.bracket(), cells: rounds.map(({ name }) => ({ text: name, tone: 'panel' })) };
}

export const bracket: SceneDefinition<SceneOf<'bracket'>> = {
  podiums: false,
  draw({ rounds }, { view }) {
    const layout = layOut(rounds, roomFor(view));
    const nextAt = layout.joins.some(({ match }) => match.mark === 'latest') ? NEXT : TRAVEL - 300;
    const slots = layout.slots.flatMap(slotPieces);
    const pieces = [
      board(layout.board),
      ...labels(layout),
      ...layout.joins.flatMap(joinPieces),
      // The winner on the move passes in front of the rest.
      ...slots.toSorted((one, other) => Number(!!one.from) - Number(!!other.from)),
      ...layout.slots.flatMap((slot) => nextGame(slot, nextAt)),
    ];
    // A bracket of another shape is built afresh, or its slots would slide through one another.
    const shape = `${layout.slots.length}-${layout.board.h}`;
    return [
      ...heading(messages.bracket()),
      ...pieces.map((each) => ({ ...each, key: `${shape}/${each.key}` })),
      ...caption(view),
    ];
  },
  strap: ({ rounds }) => strap(rounds),
};
