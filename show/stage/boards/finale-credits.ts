import type { Billing } from '../../wire/boards.ts';
import type { MessageValue } from '../../wire/catalogue.ts';
import type { Prize } from '../../wire/production.ts';
import { type Box, box } from '../box.ts';
import { label, type Mark, picture, plate, text } from '../marks.ts';
import { slice } from '../parts/plates.ts';
import { messages } from './messages.ts';
import { nameOf, peopleOf } from './names.ts';

const credit = (area: Box, what: MessageValue, words: MessageValue, tone: 'gold' | 'panel'): Mark[] => [
  label(slice(area, area.h * 0.08, area.h * 0.26), what, tone === 'gold' ? tone : 'accent', 36),
  text(slice(area, area.h * 0.34, area.h * 0.58, 32), words, tone, { face: 'wide', size: 56, lines: 3 }),
];

export function prizeMarks({ name, picture: path }: Prize, area: Box): Mark[] {
  const window = box(area.x + 16, area.y + 12, (area.h - 24) * 1.5, area.h - 24);
  const words = path ? box(window.x + window.w, area.y, area.w - window.w - 16, area.h) : area;
  return [
    plate(area, 'gold'),
    ...(path ? [picture(window, path, { cut: 12 })] : []),
    ...credit(words, messages.prize(), name, 'gold'),
  ];
}

export function runnersUpMarks(team: Billing, area: Box): Mark[] {
  const what = messages.runnersUp({ count: team.people.length });
  const people = text(slice(area, area.h * 0.7, area.h * 0.25), peopleOf(team, 60), 'panel', {
    face: 'plain',
    size: 38,
  });
  return [
    plate(area, 'panel'),
    ...credit(team.name ? { ...area, h: area.h * 0.75 } : area, what, nameOf(team), 'panel'),
    ...(team.name ? [people] : []),
  ];
}
