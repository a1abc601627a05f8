import type { Billing } from '../../wire/boards.ts';
import type { MessageValue } from '../../wire/catalogue.ts';
import { NO_PRODUCTION, profileOf } from '../../wire/production.ts';
import { type Box, cell, inset } from '../box.ts';
import { type Ink, type Mark, picture, plate, text } from '../marks.ts';
import type { ToneName } from '../paint/palette.ts';
import type { SceneInput } from '../piece.ts';
import { messages } from './messages.ts';
import { initialOf, lettersOf, peopleOf, shorten } from './names.ts';

export const photoOf = ({ production = NO_PRODUCTION }: SceneInput, name: string) =>
  profileOf(production, name)?.photo ?? null;

/** A framed photo. The person's initial is behind it, for someone who has none or whose file is lost. */
export function portrait(input: SceneInput, name: string, area: Box, edge: ToneName): Mark[] {
  const photo = photoOf(input, name);
  return [
    plate(area, 'deep', { edge, rim: 6, cut: 28 }),
    text(inset(area, area.w * 0.2), initialOf(name), 'metal', { face: 'wide', size: area.w * 0.45 }),
    ...(photo ? [picture(inset(area, 7), photo, { fit: 'cover', cut: 24 })] : []),
  ];
}

export function nameplate(area: Box, name: string, tone: ToneName, size: number): Mark[] {
  const room = inset(area, Math.min(26, area.w * 0.04), area.h * 0.07);
  return [plate(area, tone), text(room, name, tone, { face: 'wide', size, lines: area.h > 110 ? 3 : 2 })];
}

/** About how many narrow capitals of this size fit across a room. */
const lettersIn = ({ w }: Box, size: number) => w / (size * 0.46);
const JOINER = ' & '.length;
/** Sizes of type for a pair on two lines. Between these, initials on one line are easier to read from afar. */
const STACKED = { least: 27, ample: 38 };

/** A team in a row of a list. A pair who would be small on one line take a line each, so no name is split. */
export function teamLines(room: Box, team: Billing, ink: Ink, size: number): Mark[] {
  const line = (area: Box, words: MessageValue, most: number) =>
    text(area, words, ink, { size: most, align: 'left' });
  if (team.name) return [text(room, team.name, ink, { size, lines: 3, align: 'left' })];
  const [first = '', second] = team.people;
  const half = Math.min(size, room.h * 0.42);
  const letters = lettersIn(room, Math.max(half, size * 0.8)) - JOINER;
  const inOneLine = [line(room, peopleOf(team, letters), size)];
  if (second === undefined || half < STACKED.least || lettersOf(first, second) <= letters) return inOneLine;
  const initialled = lettersOf(shorten(first, 0), shorten(second, 0)) + JOINER;
  if (half < STACKED.ample && initialled <= lettersIn(room, half * 0.85)) return inOneLine;
  const short = (name: string) => shorten(name, lettersIn(room, half * 0.85));
  return [
    line(cell(inset(room, 0, 2), 2, 1, 0, 0), short(first), half),
    line(cell(inset(room, 0, 2), 2, 1, 0, 1), messages.andPartner({ name: short(second) }), half),
  ];
}
