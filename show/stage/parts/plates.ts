import type { MessageValue } from '../../wire/catalogue.ts';
import { type Box, box, centred, inset, middle } from '../box.ts';
import { icon, label, type Mark, mark, money, plate, text } from '../marks.ts';
import type { IconName } from '../paint/icon-shapes.ts';
import type { ToneName } from '../paint/palette.ts';
import { type Piece, piece, type SceneInput, type Transitions } from '../piece.ts';
import { type Stake, stakeFor, withPicture } from './prizes.ts';

/** A full-width slice of a box, `from` its top. */
export const slice = (area: Box, from: number, h: number, margin = 24) =>
  box(area.x + margin, area.y + from, area.w - 2 * margin, h);

/** A square at one end of a plate, for an icon or a number. */
export const endOf = (area: Box, side: 'a' | 'b', size: number, margin = 22) =>
  box(
    side === 'a' ? area.x + margin : area.x + area.w - margin - size,
    middle(area).y - size / 2,
    size,
    size,
  );

/** A plate with a few words on it. */
export function banner(
  key: string,
  area: Box,
  words: MessageValue,
  tone: ToneName,
  transitions: Transitions = {},
): Piece {
  const lettering = text(inset(area, 34, 8), words, tone, {
    face: 'wide',
    size: area.h * 0.48,
    lines: area.h > 90 ? 2 : 1,
  });
  return piece(key, area, [plate(area, tone), lettering], { enter: 'open', change: 'flip', ...transitions });
}

/** A short label, with an icon so that it does not depend on its colour. */
export function tag(area: Box, words: MessageValue, tone: ToneName, sign: IconName): Mark[] {
  const symbol = endOf(area, 'a', area.h * 0.56, area.h * 0.3);
  const room = box(area.x + area.h * 0.95, area.y + 4, area.w - area.h * 1.2, area.h - 8);
  return [
    plate(area, tone, { rim: 3 }),
    icon(symbol, sign, tone),
    text(room, words, tone, { size: area.h * 0.66, track: 0.04 }),
  ];
}

/** The name of the round, and beside it what is at stake. */
export function heading(words: MessageValue, stake?: Stake): Piece[] {
  if (!stake) return [banner('heading', centred(54, 800, 84), words, 'deep', { enter: 'drop' })];
  const purse = box(966, 54, 464, 84);
  const room = inset(purse, 26, 8);
  const worth = stake.prize
    ? text(room, stake.prize.name, 'gold', { face: 'wide', size: 44, lines: 2 })
    : money(room, stake.amount, stake.unit, 'gold', 52);
  return [
    banner('heading-beside', box(490, 54, 464, 84), words, 'deep', { enter: 'drop' }),
    piece('stake', purse, [plate(purse, 'gold'), worth], {
      enter: 'drop',
      change: 'flip',
      wait: 80,
    }),
  ];
}

/** An amount that rolls. It is a piece of its own, so that rolling repaints only its figures. */
export const rolling = (key: string, figures: Mark, transitions: Transitions = {}) =>
  piece(key, figures.box, [figures], { enter: 'fade', change: 'roll', ...transitions });

/** A captioned amount, or the prize that stands for it. */
export function purse(
  key: string,
  area: Box,
  words: MessageValue,
  { amount, unit, prize }: Stake,
  wait = 0,
): Piece[] {
  const [shown, beside] = prize ? withPicture(inset(area, 18), prize, 1) : [[], inset(area, 24)];
  const column = { ...area, x: beside.x, w: beside.w };
  const room = slice(column, area.h * 0.38, area.h * 0.5, 0);
  const name = label(slice(column, area.h * 0.1, area.h * 0.28, 0), words, 'board', area.h * 0.24);
  const named = prize && text(room, prize.name, 'accent', { face: 'wide', size: area.h * 0.28, lines: 3 });
  const board = piece(key, area, [plate(area, 'board'), ...shown, name, named ?? null], {
    enter: 'flip',
    wait,
  });
  if (prize) return [board];
  const figures = money(room, amount, unit, 'relief', area.h * 0.4);
  return [board, rolling(`${key}-amount`, figures, { wait: wait + 200, rollFrom: 0 })];
}

/** By pot, in the order that they are shown. */
export type PotNames = Record<string, MessageValue>;

export const namedPots = (input: SceneInput, pots: Partial<Record<string, number>>, names: PotNames) =>
  Object.entries(names).flatMap(([pot, name]) => {
    const amount = pots[pot];
    return amount === undefined ? [] : [{ key: `pot-${pot}`, name, stake: stakeFor(input, pot, amount) }];
  });

/** A centred row of lamps, the first `on` of them lit. */
export function lamps(area: Box, count: number, on: number, tone: ToneName): Mark[] {
  const pitch = Math.min(area.h * 1.4, area.w / count);
  const size = pitch / 1.4;
  const { x, y } = middle(area);
  return Array.from({ length: count }, (_, i) =>
    mark('lamp', box(x + (i - (count - 1) / 2) * pitch - size / 2, y - size / 2, size, size), {
      tone,
      on: i < on,
    }),
  );
}

/** A burst of light behind the hero of a scene. */
export function rays(y: number): Piece {
  const area = centred(y - 440, 1760, 880);
  return piece('rays', area, [mark('rays', area, {})], { enter: 'fade' });
}
