import type { MessageValue } from '../../wire/catalogue.ts';
import { isPoints } from '../../wire/money.ts';
import type { Prize } from '../../wire/production.ts';
import { type Box, box } from '../box.ts';
import { type Ink, type Mark, picture, text } from '../marks.ts';
import type { SceneInput } from '../piece.ts';

/** What there is to win. If the producer has named a prize for it, the amount is never shown. */
export interface Stake {
  amount: number;
  unit: string;
  prize?: Prize;
}

/** A game is played for the prizes that it began with, though a name or a picture may be corrected. */
export function prizeFor({ production, view }: SceneInput, wonBy: string): Prize | undefined {
  const prize = production?.prizes[wonBy];
  const named = prize?.name ? prize : undefined;
  if (!view.playingFor) return named;
  const name = view.playingFor[wonBy];
  return name ? (named ?? { name, picture: null }) : undefined;
}

export const stakeFor = (input: SceneInput, pot: string, amount: number): Stake => ({
  amount,
  unit: input.view.unit,
  prize: prizeFor(input, pot),
});

export const stakeInWords = ({ amount, unit, prize }: Stake): MessageValue => prize?.name ?? { amount, unit };

export const playsForPoints = ({ view }: SceneInput) => isPoints(view.unit);

/** A prize's picture at the start of a box, and what is left of the box. */
export function withPicture(area: Box, { picture: path }: Prize, widest = 1.35): [Mark[], Box] {
  if (!path) return [[], area];
  const w = Math.min(area.h * widest, area.w * 0.4);
  const gap = Math.min(36, area.h * 0.12);
  return [
    [picture({ ...area, w }, path, { cut: area.h * 0.08 })],
    box(area.x + w + gap, area.y, area.w - w - gap, area.h),
  ];
}

/** A prize's name, after its picture. */
export function prizeMarks(area: Box, prize: Prize, ink: Ink, size: number): Mark[] {
  const [shown, room] = withPicture(area, prize);
  return [...shown, text(room, prize.name, ink, { face: 'wide', size, lines: area.h > 150 ? 3 : 2 })];
}
