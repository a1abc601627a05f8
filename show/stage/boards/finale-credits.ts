import type { Billing } from '../../wire/boards.ts';
import type { MessageValue } from '../../wire/catalogue.ts';
import type { Prize } from '../../wire/production.ts';
import { type Box, box, cell } from '../box.ts';
import { type Ink, label, type Mark, picture, plate, text } from '../marks.ts';
import { slice } from '../parts/plates.ts';
import { messages } from './messages.ts';
import { lettersOf, peopleOf } from './names.ts';

/** A pair with more letters than this take a line each. */
const ONE_LINE = 20;

const heading = (area: Box, words: MessageValue, ink: Ink) =>
  label(slice(area, area.h * 0.07, area.h * 0.24), words, ink, 36);
const below = (area: Box) => slice(area, area.h * 0.32, area.h * 0.61, 32);

export function prizeMarks({ name, picture: path }: Prize, area: Box): Mark[] {
  const window = box(area.x + 16, area.y + 12, (area.h - 24) * 1.5, area.h - 24);
  const words = path ? box(window.x + window.w, area.y, area.w - window.w - 16, area.h) : area;
  return [
    plate(area, 'gold'),
    ...(path ? [picture(window, path, { cut: 12 })] : []),
    heading(words, messages.prize(), 'gold'),
    text(below(words), name, 'gold', { face: 'wide', size: 56, lines: 3 }),
  ];
}

function runnersUpNames(team: Billing, room: Box): Mark[] {
  const line = (area: Box, words: MessageValue, size: number) =>
    text(area, words, 'panel', { face: 'wide', size });
  const [upper, lower] = [cell(room, 2, 1, 0, 0), cell(room, 2, 1, 0, 1)];
  const [first = '', second] = team.people;
  if (team.name)
    return [
      line(upper, team.name, 52),
      text(lower, peopleOf(team, 50), 'panel', { face: 'plain', size: 40 }),
    ];
  if (second === undefined || lettersOf(first, second) <= ONE_LINE) return [line(room, peopleOf(team), 56)];
  return [line(upper, first, 42), line(lower, messages.andPartner({ name: second }), 42)];
}

export const runnersUpMarks = (team: Billing, area: Box): Mark[] => [
  plate(area, 'panel'),
  heading(area, messages.runnersUp({ count: team.people.length }), 'accent'),
  ...runnersUpNames(team, below(area)),
];
