import type { StageView } from '../../wire/stage-view.ts';
import { otherTeam, TEAMS, type Team } from '../../wire/terms.ts';
import { type Box, box, centred, inset } from '../box.ts';
import { icon, type Mark, mark, plate, text } from '../marks.ts';
import { messages } from '../messages.ts';
import { REFLECTION } from '../paint/furniture.ts';
import { type Piece, piece } from '../piece.ts';
import { playersOf } from './people.ts';
import { tag } from './plates.ts';
import { onSide } from './podiums.ts';

const SIDES = { a: 'left', b: 'right' } as const;
const place = (team: Team, row: number) =>
  onSide(team, row ? box(190, 672, 600, 170) : box(190, 420, 600, 230));

function stand(view: StageView, team: Team): Piece[] {
  const beam = onSide(team, box(90, -10, 800, 620));
  const desk = onSide(team, box(140, 366, 700, 520 + REFLECTION));
  const sash = onSide(team, box(270, 306, 440, 62));
  const wins = view.podiums?.[team].championWins;
  const challenger = view.podiums?.[otherTeam(team)].championWins;
  const title = wins
    ? tag(sash, messages.champion({ wins }), 'gold', 'crown')
    : tag(sash, messages.challenger(), 'card', 'star');
  return [
    piece(`beam-${team}`, beam, [mark('beam', beam, { tone: team })], { enter: 'fade' }),
    piece(`stand-${team}`, desk, [mark('desk', desk, { tone: team, lit: true })], { enter: SIDES[team] }),
    ...(wins || challenger ? [piece(`title-${team}`, sash, title, { enter: 'drop', wait: 900 })] : []),
  ];
}

/** Both teams, large, with a medallion between them. `swapping` makes the partners cross over. */
export function pairs(view: StageView, swapping: boolean): Piece[] {
  const boss: Box = centred(540, 190, 190);
  const sign: Mark = swapping
    ? icon(inset(boss, 52), 'swap', 'metal')
    : text(inset(boss, 38), messages.versus(), 'metal', { face: 'wide', size: 62 });
  const cards = playersOf(view).map(({ seat, name, team, place: row }, order) => {
    const area = place(team, row);
    const tone = row ? 'card' : team;
    const marks = [
      plate(area, tone),
      text(inset(area, 30, 18), name, tone, { face: 'wide', size: row ? 70 : 92, lines: 3 }),
    ];
    const from = swapping && row ? place(otherTeam(team), row) : undefined;
    return piece(`card-${seat}`, area, marks, {
      enter: 'flip',
      from,
      wait: swapping ? 400 + row * 500 : 400 + order * 260,
    });
  });
  return [
    ...TEAMS.flatMap((team) => stand(view, team)),
    piece('boss', boss, [mark('dial', boss, { tone: 'gold', steps: 24, on: 24 }), sign], {
      enter: 'slam',
      wait: 300,
    }),
    ...cards,
  ];
}
