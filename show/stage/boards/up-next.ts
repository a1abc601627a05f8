import type { Billing } from '../../wire/boards.ts';
import { TEAMS, type Team } from '../../wire/terms.ts';
import { type Box, box, cell, centred, inset } from '../box.ts';
import { label, mark, plate, text } from '../marks.ts';
import { messages as shared } from '../messages.ts';
import { REFLECTION } from '../paint/furniture.ts';
import { slice } from '../parts/plates.ts';
import { onSide } from '../parts/podiums.ts';
import { type Piece, piece, type SceneInput } from '../piece.ts';
import type { SceneDefinition, SceneOf, StrapCell } from '../scenes/definition.ts';
import { caption, heading } from './frame.ts';
import { messages } from './messages.ts';
import { nameOf, peopleOf, shorten } from './names.ts';
import { nameplate, photoOf, portrait } from './people.ts';

const TITLE = centred(160, 900, 146);
const DESK = box(96, 322, 770, 566 + REFLECTION);
const FRONT = box(140, 372, 682, 490);
const MEDALLION = centred(522, 190, 190);
/** In milliseconds: one team, the medallion, the other team, and then who follows. */
const AT = { a: 450, versus: 1150, b: 1450, after: 2500 };

function stand({ name, people }: Billing, team: Team, photos: boolean, input: SceneInput): Piece[] {
  const [beam, desk, front] = [onSide(team, box(80, -10, 800, 620)), onSide(team, DESK), onSide(team, FRONT)];
  const top = name ? (photos ? 130 : 230) : 0;
  const below = name ? slice(front, top + 14, front.h - top - 14, 0) : front;
  const tone = name ? 'card' : team;
  const shown = (wait: number) => ({ enter: 'flip', change: 'flip', wait: AT[team] + wait }) as const;
  // Keys that name the arrangement keep one game's plates from sliding into another's.
  const key = `${team}-${top}-${people.length}-${photos}`;
  const cards = people.map((person, i) => {
    if (!photos) {
      const area = cell(below, people.length, 1, 14, i);
      return piece(`${key}-${i}`, area, nameplate(area, person, tone, name ? 64 : 104), shown(200 + i * 180));
    }
    const area = cell(inset(below, people.length > 1 ? 0 : 140, 0), people.length, people.length, 14, i);
    const strip = 92;
    const marks = [
      ...portrait(input, person, slice(area, 0, area.h - strip - 6, 0), team),
      ...nameplate(slice(area, area.h - strip, strip, 0), shorten(person, 24), tone, 52),
    ];
    return piece(`${key}-${i}`, area, marks, { ...shown(200 + i * 180), enter: 'turn' });
  });
  const sign = slice(front, 0, top, 0);
  return [
    piece(`beam-${team}`, beam, [mark('beam', beam, { tone: team })], {
      enter: 'fade',
      wait: AT[team] - 300,
    }),
    piece(`desk-${team}`, desk, [mark('desk', desk, { tone: team, lit: true })], {
      enter: team === 'a' ? 'left' : 'right',
      wait: AT[team] - 350,
    }),
    ...(name ? [piece(key, sign, nameplate(sign, name, team, photos ? 76 : 100), shown(0))] : []),
    ...cards,
  ];
}

function following([first, second]: [Billing, Billing], area: Box): Piece {
  const row = (x: number, w: number) => box(area.x + x, area.y + 6, w, area.h - 12);
  const size = area.h * 0.62;
  const marks = [
    plate(area, 'panel'),
    plate(row(6, 220), 'gold', { sunk: true }),
    label(row(22, 188), messages.after(), 'gold', size * 0.85),
    text(row(246, 520), nameOf(first, 30), 'panel', { size, lines: 2, align: 'right' }),
    text(row(776, 90), shared.versus(), 'accent', { face: 'wide', size: size * 0.6 }),
    text(row(876, 520), nameOf(second, 30), 'panel', { size, lines: 2, align: 'left' }),
  ];
  return piece('after', area, marks, { enter: 'rise', change: 'flip', wait: AT.after });
}

export const versusCells = (sides: [Billing, Billing]): StrapCell[] =>
  sides.map((team, side) => ({
    text: nameOf(team, 30),
    note: team.name ? peopleOf(team, 30) : undefined,
    tone: side ? 'b' : 'a',
  }));

export const upNext: SceneDefinition<SceneOf<'up-next'>> = {
  podiums: false,
  draw({ title, sides, after }, input) {
    const { view } = input;
    const photos = sides.some(({ people }) => people.some((name) => photoOf(input, name)));
    const billing = [
      plate(TITLE, 'board'),
      text(slice(TITLE, 12, 82, 36), title, 'relief', { face: 'wide', size: 68 }),
      label(slice(TITLE, 94, 42, 36), view.gameName, 'board', 36),
    ];
    const versus = [
      mark('dial', MEDALLION, { tone: 'gold', steps: 24, on: 24 }),
      text(inset(MEDALLION, 38), shared.versus(), 'metal', { face: 'wide', size: 62 }),
    ];
    return [
      ...TEAMS.flatMap((team) => stand(sides[team === 'a' ? 0 : 1], team, photos, input)),
      ...heading(messages.upNext()),
      piece('title', TITLE, billing, { enter: 'open', change: 'flip', wait: 150 }),
      piece('versus', MEDALLION, versus, { enter: 'slam', wait: AT.versus }),
      ...(after ? [following(after, view.caption ? centred(898, 1420, 62) : centred(926, 1420, 92))] : []),
      ...caption(view),
    ];
  },
  strap: ({ title, sides }) => ({ heading: messages.upNextTitled({ title }), cells: versusCells(sides) }),
};
