import type { MessageValue } from '../../wire/catalogue.ts';
import type { StageView } from '../../wire/stage-view.ts';
import { otherTeam, TEAMS, type Team } from '../../wire/terms.ts';
import { type Box, box, centred, inset } from '../box.ts';
import { icon, type Mark, mark, plate, text } from '../marks.ts';
import { messages } from '../messages.ts';
import { REFLECTION } from '../paint/furniture.ts';
import type { IconName } from '../paint/icon-shapes.ts';
import type { ToneName } from '../paint/palette.ts';
import { type Piece, piece, type SceneInput } from '../piece.ts';
import { type Player, playersOf } from './people.ts';
import { banner, endOf, slice, tag } from './plates.ts';
import { onSide } from './podiums.ts';
import { about, portrait } from './portrait.ts';

const SIDES = { a: 'left', b: 'right' } as const;

/** A contestant has the larger card, unless the pair win together. */
function place({ pairsWin }: StageView, team: Team, row: number): Box {
  const upper = pairsWin ? 200 : 230;
  return onSide(team, row ? box(190, 442 + upper, 600, 400 - upper) : box(190, 420, 600, upper));
}

/** What a team is called while there is a champion. */
export function standing({ podiums }: StageView, team: Team): [MessageValue, ToneName, IconName] | null {
  const wins = podiums?.[team].championWins;
  if (wins) return [messages.champion({ wins }), 'gold', 'crown'];
  return podiums?.[otherTeam(team)].championWins ? [messages.challenger(), 'card', 'star'] : null;
}

function stand(view: StageView, team: Team): Piece[] {
  const beam = onSide(team, box(90, -10, 800, 620));
  const desk = onSide(team, box(140, 366, 700, 520 + REFLECTION));
  const sash = onSide(team, box(270, 306, 440, 62));
  const title = standing(view, team);
  return [
    piece(`beam-${team}`, beam, [mark('beam', beam, { tone: team })], { enter: 'fade' }),
    piece(`stand-${team}`, desk, [mark('desk', desk, { tone: team, lit: true })], { enter: SIDES[team] }),
    ...(title ? [piece(`title-${team}`, sash, tag(sash, ...title), { enter: 'drop', wait: 900 })] : []),
  ];
}

function card(input: SceneInput, { name, team, place: row }: Player, area: Box, withLine: boolean): Mark[] {
  const { photo, line } = about(input, name);
  const tone = row ? 'card' : team;
  const face = endOf(area, 'a', 146, 16);
  const room = photo ? box(area.x + 178, area.y + 12, area.w - 200, area.h - 24) : inset(area, 30, 14);
  const under = withLine && line ? 62 : 0;
  return [
    plate(area, tone),
    ...(photo ? portrait(face, photo, team) : []),
    text(slice(room, 0, room.h - under, 0), name, tone, {
      face: 'wide',
      size: area.h * (photo ? 0.31 : 0.4),
      lines: 3,
    }),
    ...(under
      ? [text(slice(room, room.h - under, under, 0), line, tone, { face: 'plain', size: 30, lines: 3 })]
      : []),
  ];
}

/** Both teams, large, with a medallion between them. `swapping` makes the partners cross over. */
export function pairs(input: SceneInput, swapping: boolean): Piece[] {
  const { view } = input;
  const boss: Box = centred(540, 190, 190);
  const sign: Mark = swapping
    ? icon(inset(boss, 52), 'swap', 'metal')
    : text(inset(boss, 38), messages.versus(), 'metal', { face: 'wide', size: 62 });
  const cards = playersOf(view).map((player, order) => {
    const { seat, team, place: row } = player;
    const area = place(view, team, row);
    const from = swapping && row ? place(view, otherTeam(team), row) : undefined;
    return piece(`card-${seat}`, area, card(input, player, area, !swapping), {
      enter: 'flip',
      from,
      wait: swapping ? 400 + row * 500 : 300 + order * 130,
    });
  });
  const teamNames = TEAMS.flatMap((team) => {
    const name = !swapping && view.teamNames?.[team];
    return name
      ? [banner(`team-${team}`, onSide(team, box(150, 866, 680, 96)), name, 'deep', { wait: 800 })]
      : [];
  });
  return [
    ...TEAMS.flatMap((team) => stand(view, team)),
    piece('boss', boss, [mark('dial', boss, { tone: 'gold', steps: 24, on: 24 }), sign], {
      enter: 'slam',
      wait: 300,
    }),
    ...cards,
    ...teamNames,
  ];
}
