import type { Billing } from '../../wire/boards.ts';
import { TEAMS } from '../../wire/terms.ts';
import { type Box, box, cell, centred, inset, middle } from '../box.ts';
import { onBeat, reached } from '../build-up.ts';
import { icon, mark, plate, text } from '../marks.ts';
import { bug } from '../parts/captions.ts';
import { endOf, rays, slice } from '../parts/plates.ts';
import { onSide } from '../parts/podiums.ts';
import { hasCue, type Piece, piece, type SceneInput } from '../piece.ts';
import type { SceneDefinition, SceneOf, StrapCell } from '../scenes/definition.ts';
import { prizeMarks, runnersUpMarks } from './finale-credits.ts';
import { caption } from './frame.ts';
import { messages } from './messages.ts';
import { nameOf, peopleOf, shorten } from './names.ts';
import { nameplate, photoOf, portrait } from './people.ts';

/** When each part is revealed. The names fall on the fanfare's chords, and the crown on its last. */
const AT = {
  first: onBeat(6),
  second: onBeat(8),
  team: onBeat(10),
  crown: onBeat(12),
  prize: onBeat(19),
  runnersUp: onBeat(22),
};
const CROWN = centred(40, 230, 230);
const RIBBON = centred(252, 900, 92);
const MARQUEE = centred(298, 1560, 504);
const STARS = 4;

/** A piece, and when it is revealed. */
type Step = [at: number, piece: Piece];

const personAt = (i: number) => (i ? AT.second : AT.first);

/** Stars light one after another, from each edge towards the place of the crown. */
const stars = (): Piece[] =>
  Array.from({ length: STARS }, (_, i) => {
    const size = 56 + i * 14;
    return TEAMS.map((side) => {
      const area = onSide(side, box(468 + i * 74 + i * i * 6, 236 - size - i * 10, size, size));
      const marks = [
        plate(area, 'deep', { cut: size * 0.29, rim: 3, lit: true }),
        icon(inset(area, size * 0.2), 'star', 'metal'),
      ];
      return piece(`star-${side}-${i}`, area, marks, { enter: 'slam', wait: onBeat(i + 1) });
    });
  }).flat();

const large = (key: string, area: Box, words: string) =>
  piece(key, area, [text(area, words, 'relief', { face: 'wide', size: 190, lines: 2 })], {
    enter: 'slam',
    change: 'flip',
  });

/** Without a team's name the people are full size, ruled apart so that they do not read as one name. */
function peopleAlone(people: string[], room: Box): Step[] {
  const steps = people.map(
    (one, i): Step => [personAt(i), large(`name-${i}`, cell(room, people.length, 1, 56, i), one)],
  );
  if (people.length < 2) return steps;
  const { x, y } = middle(room);
  const rule = (left: number) => plate(box(left, y - 3, 220, 6), 'gold', { cut: 0, rim: 0, sunk: true });
  const and = text(box(x - 60, y - 28, 120, 56), messages.and(), 'relief', { face: 'wide', size: 48 });
  const area = box(x - 290, y - 28, 580, 56);
  return [...steps, [AT.second, piece('and', area, [rule(x - 290), and, rule(x + 70)], { enter: 'open' })]];
}

function names({ name, people }: Billing, room: Box, withPortraits: boolean): Step[] {
  if (!name) return peopleAlone(people, room);
  if (withPortraits) return [[AT.team, large('team', room, name)]];
  const foot = slice(room, room.h - 116, 112, people.length > 1 ? 0 : 300);
  return [
    [AT.team, large('team', { ...room, h: room.h - 126 }, name)],
    ...people.map((one, i): Step => {
      const area = cell(foot, people.length, people.length, 20, i);
      return [
        personAt(i),
        piece(`person-${i}`, area, nameplate(area, one, 'card', 64), { enter: 'flip', change: 'flip' }),
      ];
    }),
  ];
}

function suspense(room: Box): Step {
  const area = slice(room, room.h / 2 - 130, 200, 0);
  const words = text(area, messages.suspense(), 'board', { face: 'wide', size: 76, lines: 2 });
  return [0, piece('suspense', area, [words], { enter: 'fade', leave: 'fade', wait: 250 })];
}

/** The marquee and who is on it. A pair's portraits stand on either side, and a lone winner's inside. */
function winnersOf(winners: Billing, input: SceneInput): Step[] {
  const { name, people } = winners;
  const photos = people.some((one) => photoOf(input, one));
  const flanked = photos && people.length > 1;
  const frame = flanked ? inset(MARQUEE, 306, 0) : MARQUEE;
  const inside = slice(frame, 62, frame.h - 102, 60);
  const room = photos && !flanked ? { ...inside, x: inside.x + 400, w: inside.w - 400 } : inside;
  const portraits = (photos ? people : []).map((person, i): Step => {
    const area = flanked ? onSide(i ? 'b' : 'a', box(96, frame.y, 372, frame.h)) : { ...inside, w: 372 };
    const marks = [
      ...portrait(input, person, name ? { ...area, h: area.h - 102 } : area, 'gold'),
      ...(name ? nameplate(slice(area, area.h - 96, 96, 0), shorten(person, 28), 'card', 56) : []),
    ];
    return [personAt(i), piece(`portrait-${i}`, area, marks, { enter: 'turn', change: 'turn' })];
  });
  return [
    [0, piece('marquee', frame, [plate(frame, 'board', { marquee: true })], { enter: 'open' })],
    ...portraits,
    ...(reached(input, name ? AT.team : AT.first) ? [] : [suspense(room)]),
    ...names(winners, room, photos),
  ];
}

function footer(runnersUp: Billing | null, { production, view }: SceneInput): Step[] {
  const prize = production?.prizes.evening;
  const painters = [
    prize && ((area: Box) => prizeMarks(prize, area)),
    runnersUp && ((area: Box) => runnersUpMarks(runnersUp, area)),
  ].filter((paint) => !!paint);
  const { length } = painters;
  const row = centred(822, length > 1 ? 1728 : 960, view.caption ? 138 : 200);
  return painters.map((paint, i) => {
    const area = cell(row, length, length, 28, i);
    return [
      i ? AT.runnersUp : AT.prize,
      piece(`footer-${i}`, area, paint(area), { enter: 'rise', change: 'flip' }),
    ];
  });
}

const titleOf = ({ people }: Billing) => messages.champions({ count: people.length });

export const finale: SceneDefinition<SceneOf<'finale'>> = {
  podiums: false,
  draw({ winners, runnersUp }, input) {
    const ribbon = [
      plate(RIBBON, 'gold', { lit: true }),
      text(inset(RIBBON, 96, 8), titleOf(winners), 'gold', { face: 'wide', size: 48 }),
      ...TEAMS.map((side) => icon(endOf(RIBBON, side, 50, 34), 'star', 'gold')),
    ];
    const crown = [
      mark('dial', CROWN, { tone: 'gold', steps: 32, on: 32 }),
      icon(box(CROWN.x + 48, CROWN.y + 42, 134, 134), 'crown', 'metal'),
    ];
    const steps: Step[] = [
      [AT.crown, rays(480)],
      ...winnersOf(winners, input),
      ...[bug(), ...stars(), piece('ribbon', RIBBON, ribbon, { enter: 'drop', wait: 200 })].map(
        (one): Step => [0, one],
      ),
      [AT.crown, piece('crown', CROWN, crown, { enter: 'land' })],
      ...footer(runnersUp, input),
      ...caption(input.view).map((one): Step => [AT.prize, one]),
    ];
    return steps.flatMap(([at, one]) => (reached(input, at) ? [one] : []));
  },
  strap({ winners }, input) {
    const heading = titleOf(winners);
    if (!reached(input, winners.name ? AT.team : AT.second))
      return { heading, cells: [{ text: messages.suspense(), tone: 'panel' }] };
    const note = winners.name ? peopleOf(winners, 60) : undefined;
    const cells: StrapCell[] = [{ text: nameOf(winners, 60), note, tone: 'gold', icon: 'crown' }];
    const prize = input.production?.prizes.evening;
    if (prize && reached(input, AT.prize))
      cells.push({ text: prize.name, picture: prize.picture, tone: 'card' });
    return { heading, cells };
  },
  buildUp: (_, cues) => (hasCue(cues, 'champion') ? Object.values(AT) : []),
  flourish: (_, cues) =>
    hasCue(cues, 'champion')
      ? [
          { kind: 'searchlights' },
          { kind: 'cannons', from: centred(120, 1840, 900), wait: AT.crown },
          { kind: 'sparks', from: CROWN, wait: AT.crown + 150 },
          { kind: 'confetti', wait: AT.crown },
        ]
      : [],
};
