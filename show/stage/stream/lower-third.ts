import type { MessageValue } from '../../wire/catalogue.ts';
import { TEAMS, type Team } from '../../wire/terms.ts';
import { type Box, box, cell, centred, inset } from '../box.ts';
import { crowdCount } from '../crowd/count.ts';
import { icon, label, picture, plate, text } from '../marks.ts';
import { bug, captionLine, homeWord, verdict } from '../parts/captions.ts';
import { LAST_SECONDS } from '../parts/dials.ts';
import { playerAt, playersOf, scoreMark } from '../parts/people.ts';
import { endOf, slice } from '../parts/plates.ts';
import { buzzedSeat, buzzLight, onSide } from '../parts/podiums.ts';
import { presentedBy } from '../parts/sponsor.ts';
import { typedStrip } from '../parts/typed.ts';
import { type Piece, piece, type SceneInput } from '../piece.ts';
import type { Strap, StrapCell } from '../scenes/definition.ts';

/** Nothing here fades: half-transparent pixels key badly. */
const FLIP = { enter: 'flip', change: 'flip' } as const;
/** The row of tabs along the top. */
const TABS = { y: 742, h: 66 };
const tab = (x: number, w: number, y = TABS.y) => box(x, y, w, TABS.h);
const CAPTION = centred(974, 1020, 52);

function team({ view }: SceneInput, side: Team): Piece[] {
  const podium = view.podiums?.[side];
  if (!podium) return [];
  const window = onSide(side, box(96, 830, 340, 80));
  const score = scoreMark(view, inset(window, 18, 8), podium.score, side, 48);
  const names = playersOf(view)
    .filter((player) => player.team === side)
    .map(({ seat, name, place }) => {
      const area = onSide(side, box(96, 914 + place * 58, 340, 54));
      const sign = view.turn?.guesser === seat ? 'keyhole' : view.turn?.giver === seat ? 'speech' : null;
      const tone = sign ? 'card' : 'panel';
      const marks = [
        plate(area, tone, { rim: 3 }),
        sign && icon(endOf(area, 'a', 26, 14), sign, tone),
        text(box(area.x + 46, area.y + 2, area.w - 62, area.h - 4), name, tone, {
          size: 38,
          lines: 2,
          align: 'left',
        }),
      ];
      return piece(`name-${seat}`, area, marks, { enter: 'flip' });
    });
  return [piece(`score-${side}`, window, [plate(window, side), score], FLIP), ...names];
}

function cellPiece(
  { text: words, tone, icon: sign, picture: path, note, clock }: StrapCell,
  area: Box,
  key: string,
): Piece {
  const narrow = area.w < 140;
  const corner = narrow ? box(area.x + area.w - 29, area.y + 10, 20, 20) : endOf(area, 'a', 30, 14);
  const indent = path ? 96 : sign ? 48 : 14;
  const room = narrow
    ? box(area.x + 8, area.y + 14, area.w - 30, area.h - 20)
    : box(area.x + indent, area.y + 6, area.w - indent - Math.min(indent, 48), area.h - 12);
  const marks = [
    plate(area, tone, { rim: 3 }),
    path
      ? picture(endOf(area, 'a', 70, 16), path, { fit: 'cover', cut: 8 })
      : !!sign && icon(corner, sign, tone),
    text(note ? slice(room, 0, 44, 0) : room, words, tone, { size: 56, lines: 2, breaks: true }),
    !!note && text(slice(room, 42, 28, 0), note, tone, { face: 'plain', size: 28 }),
  ];
  return clock ? piece(`${key}/clock`, area, marks, { enter: 'flip' }) : piece(key, area, marks, FLIP);
}

function clockTab({ seconds, view }: SceneInput): Piece[] {
  if (seconds === null) return [];
  const area = tab(view.presentedBy ? 1288 : 1644, 180);
  const tone = seconds <= LAST_SECONDS ? 'bad' : 'gold';
  const marks = [
    plate(area, tone),
    icon(endOf(area, 'a', 38, 20), view.paused ? 'held' : 'timer', tone),
    text(box(area.x + 66, area.y + 4, area.w - 82, area.h - 8), seconds, tone, {
      face: 'wide',
      size: 46,
    }),
  ];
  return [piece('strap/clock', area, marks, { enter: 'flip' })];
}

/** A heading over a row of cells, from `top` down. */
function row({ heading, cells }: Strap, top: number): Piece[] {
  const title = centred(top, 1020, 48);
  const line = centred(top + 54, 1020, 84);
  return [
    piece(
      `heading-${top}`,
      title,
      [plate(title, 'deep', { rim: 3 }), label(inset(title, 20, 4), heading, 'deep', 36)],
      { enter: 'open' },
    ),
    ...cells.map((one, i) =>
      cellPiece(one, cell(line, cells.length, cells.length, 6, i), `cell-${top}-${i}-of-${cells.length}`),
    ),
  ];
}

/** One solid plate behind the rest, so that the cameras do not flicker through the gaps. */
const backing = (area: Box) =>
  piece(`backing-${area.w}`, area, [plate(area, 'dim', { edge: 'gold', cut: 28 })], { enter: 'open' });

/** The scene along the foot of the picture, leaving the rest to the cameras. */
export function lowerThird(
  strap: Strap | null,
  input: SceneInput,
  scores: boolean,
  homeWordLabel?: MessageValue,
): Piece[] {
  if (!strap) return [];
  if (!scores)
    return [
      backing(centred(872, 1052, 170)),
      ...row(strap, 888),
      bug(tab(450, 330, 800), 'flip'),
      ...presentedBy(input.view, tab(1120, 350, 800)),
    ];
  const { view, race } = input;
  const cells = strap.cells.length ? strap.cells : [{ text: view.gameName, tone: 'panel' } as const];
  const buzzed = race?.winner?.name ?? playerAt(view, buzzedSeat(input))?.name;
  // While a clue is being given, the names already say what the caption would.
  const captioned = !view.typed || !view.turn?.giver || Boolean(buzzed);
  const { pieces: typed, rest } = typedStrip(view, CAPTION, captioned);
  return [
    backing(centred(814, 1760, 228)),
    ...row({ ...strap, cells }, 830),
    ...TEAMS.flatMap((side) => team(input, side)),
    ...typed,
    ...(captioned ? captionLine(view, rest) : []),
    ...(buzzed ? [buzzLight(rest, buzzed)] : []),
    // Green would be keyed out.
    ...verdict(input, view.homeWord ? tab(972, 310) : tab(785, 350), 'card'),
    ...homeWord(view, homeWordLabel, tab(432, 534)),
    bug(tab(96, 330), 'flip'),
    ...presentedBy(view, tab(1474, 350)),
    ...clockTab(input),
    ...crowdCount(input, view.presentedBy ? tab(1474, 350, TABS.y - TABS.h - 6) : tab(1474, 350)),
  ];
}
