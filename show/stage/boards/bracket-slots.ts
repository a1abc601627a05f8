import type { Billing } from '../../wire/boards.ts';
import { type Box, box, inset, middle } from '../box.ts';
import { icon, label, type Mark, plate } from '../marks.ts';
import type { IconName } from '../paint/icon-shapes.ts';
import type { ToneName } from '../paint/palette.ts';
import { endOf } from '../parts/plates.ts';
import { type Piece, piece } from '../piece.ts';
import type { Slot } from './bracket-layout.ts';
import { messages } from './messages.ts';
import { teamLines } from './people.ts';

/** In milliseconds: the columns arrive from the outside in, the latest winner moves on, and the next game is marked. */
export const arrival = (column: number) => 300 + column * 170;
export const TRAVEL = 1500;
export const NEXT = 2600;

/** Each state has a sign as well as a colour. */
interface State {
  tone: ToneName;
  sign?: IconName;
  lit?: boolean;
}

function stateOf({ plays, fedBy }: Slot): State {
  if (!plays) return { tone: 'gold', sign: 'crown', lit: true };
  const { winner } = plays.match;
  if (winner === null) return { tone: 'card', lit: fedBy?.match.mark === 'latest' };
  return winner === plays.side ? { tone: 'gold', sign: 'tick' } : { tone: 'dim', sign: 'cross' };
}

const slotPlate = (area: Box, { tone, lit }: State) =>
  plate(area, tone, { rim: 3, cut: Math.min(16, area.h * 0.22), lit, sunk: tone === 'dim' });

function teamMarks(area: Box, team: Billing, state: State): Mark[] {
  const { tone, sign } = state;
  const signSize = Math.min(area.h * 0.5, area.w * 0.095);
  const margin = Math.min(18, area.w * 0.045);
  // The sign's room is always kept, so that a name is set alike in every state.
  const room = box(area.x + margin, area.y + 2, area.w - 2 * margin - signSize - 4, area.h - 4);
  return [
    slotPlate(area, state),
    ...teamLines(room, team, tone, Math.min(area.w * 0.145, area.h * 0.8)),
    ...(sign ? [icon(endOf(area, 'b', signSize, margin), sign, tone)] : []),
  ];
}

const byeLabel = (area: Box) => label(inset(area, 14, 4), messages.bye(), 'dim', Math.min(36, area.h * 0.7));

export function slotPieces(slot: Slot): Piece[] {
  const { key, box: area, team, plays, fedBy, bye, column } = slot;
  const arrives = { enter: 'flip', change: 'flip', wait: arrival(column) } as const;
  const unfilled = [
    slotPlate(area, { tone: 'dim' }),
    !team && !!plays?.match.bye && byeLabel(area),
    !plays && icon(inset(area, area.h * 0.2), 'crown', 'dim'),
  ];
  const empty = piece(`empty-${key}`, area, unfilled, arrives);
  if (!team) return [empty];
  const marks = teamMarks(area, team, stateOf(slot));
  if (fedBy?.match.mark === 'latest' && fedBy.match.winner !== null) {
    const start = fedBy.from[fedBy.match.winner].box;
    const from = { ...area, x: start.x, y: middle(start).y - area.h / 2 };
    return [empty, piece(`moved-${key}`, area, marks, { from, emerges: true, wait: TRAVEL, change: 'flip' })];
  }
  return [
    ...(bye ? [piece(`bye-${key}`, bye, [byeLabel(bye)], { enter: 'fade', wait: arrival(0) })] : []),
    piece(`team-${key}`, area, marks, arrives),
  ];
}

/** Lights the next game's teams in the colours they will play in, and points at them from the place at stake. */
export function nextGame({ key, box: area, team, plays, fedBy }: Slot, wait: number): Piece[] {
  const lights = (marks: (Mark | null)[]) => [
    piece(`next-${key}`, area, marks, { enter: 'flip', change: 'flip', wait }),
  ];
  if (team && plays?.match.mark === 'next')
    return lights(teamMarks(area, team, { tone: plays.side ? 'b' : 'a', sign: 'bolt', lit: true }));
  if (team || fedBy?.match.mark !== 'next') return [];
  const back = fedBy.from[0].box.x - area.x;
  const side = back < 0 ? 'a' : back > 0 ? 'b' : null;
  return lights([
    slotPlate(area, { tone: 'deep', lit: true }),
    label(inset(area, 48, 4), messages.upNext(), 'deep', Math.min(44, area.h * 0.66)),
    side && icon(endOf(area, side, 30, 14), side, 'deep'),
  ]);
}
