import type { Podium, StageView } from '../../wire/stage-view.ts';
import { type Seat, TEAMS, type Team } from '../../wire/terms.ts';
import { type Box, box, inset, mirrored } from '../box.ts';
import { icon, label, mark, money, plate, text } from '../marks.ts';
import { messages } from '../messages.ts';
import { REFLECTION } from '../paint/furniture.ts';
import type { ToneName } from '../paint/palette.ts';
import { type Piece, piece, type SceneInput } from '../piece.ts';
import { type Player, playerAt, playersOf } from './people.ts';
import { endOf, lamps, rolling, tag } from './plates.ts';

/** More cards than this are shown as a number. */
const MOST_LAMPS = 7;

export const onSide = (team: Team, area: Box) => (team === 'a' ? area : mirrored(area));
const nameBox = ({ team, place }: Player) => onSide(team, box(112, 900 + place * 62, 468, 58));
export const scoreBox = (team: Team) => onSide(team, box(112, 812, 468, 82));

/** Who has just pressed their buzzer, if anyone. */
export const buzzedSeat = ({ race }: SceneInput): Seat | null => race?.winner?.seat ?? race?.lit ?? null;

function roleOf({ turn }: StageView, seat: Seat) {
  if (turn?.guesser === seat) return { words: messages.guesses(), sign: 'keyhole' } as const;
  return turn?.giver === seat ? ({ words: messages.gives(), sign: 'speech' } as const) : null;
}

function namePlate(view: StageView, player: Player): Piece {
  const area = nameBox(player);
  const role = roleOf(view, player.seat);
  const chip = box(area.x + area.w - 182, area.y + 7, 175, area.h - 14);
  const room = box(area.x + 18, area.y + 3, area.w - (role ? 206 : 36), area.h - 6);
  const tone = role ? 'card' : 'dim';
  const name = text(room, player.name, role ? tone : 'panel', {
    size: 46,
    lines: 2,
    align: role ? 'left' : 'centre',
  });
  const marks = [
    plate(area, tone, { sunk: true }),
    name,
    ...(role ? tag(chip, role.words, player.team, role.sign) : []),
  ];
  return piece(`name-${player.seat}`, area, marks, { enter: 'rise', change: role ? 'flip' : undefined });
}

function score(view: StageView, team: Team, podium: Podium, tone: ToneName): Piece[] {
  const area = scoreBox(team);
  const { goal } = view.scoring;
  const window = piece(`window-${team}`, area, [plate(area, tone, { sunk: true, edge: team, rim: 3 })], {
    enter: 'rise',
  });
  const key = `score-${team}`;
  if (view.scoring.in === 'money') {
    return [
      window,
      rolling(key, money(inset(area, 20, 6), podium.score, view.unit, tone, 58), { enter: 'rise' }),
    ];
  }
  if (view.scoring.in === 'points') {
    const target = box(area.x + 200, area.y + 9, area.w - 210, area.h - 18);
    const marks = [
      plate(target, 'dim', { sunk: true }),
      label(inset(target, 12, 4), messages.ofPoints({ count: goal }), 'panel', 40),
    ];
    const figures = money(box(area.x + 14, area.y + 6, 176, area.h - 12), podium.score, '', tone, 58);
    return [
      window,
      piece(`goal-${team}`, target, marks, { enter: 'rise' }),
      rolling(key, figures, { enter: 'rise' }),
    ];
  }
  const tray = box(area.x + 112, area.y + 9, area.w - 122, area.h - 18);
  const toGoal =
    goal > MOST_LAMPS
      ? [label(inset(tray, 12, 4), messages.ofCards({ count: goal }), 'panel', 44)]
      : lamps(inset(tray, 12, 11), goal, podium.score, team);
  const count = text(box(area.x + 12, area.y + 6, 92, area.h - 12), podium.score, tone, {
    face: 'wide',
    size: 58,
  });
  return [
    window,
    piece(key, area, [count, plate(tray, 'dim', { sunk: true }), ...toGoal], { enter: 'rise' }),
  ];
}

function podium(view: StageView, team: Team, standing: Podium, up: Team | null): Piece[] {
  const lit = team === up;
  const desk = onSide(team, box(76, 774, 540, 256 + REFLECTION));
  const sash = onSide(team, box(112, 732, 300, 46));
  const wins = standing.championWins;
  return [
    piece(`desk-${team}`, desk, [mark('desk', desk, { tone: team, lit })], { enter: 'rise' }),
    ...(wins
      ? [
          piece(`sash-${team}`, sash, tag(sash, messages.champion({ wins }), 'gold', 'crown'), {
            enter: 'rise',
          }),
        ]
      : []),
    ...score(view, team, standing, up && !lit ? 'panel' : team),
  ];
}

export const teamUp = (input: SceneInput) =>
  playerAt(input.view, buzzedSeat(input) ?? input.view.turn?.guesser)?.team;

/** The light on whoever is up. It goes behind the scene. */
export function spotlight(team: Team | null): Piece[] {
  if (!team) return [];
  const area = onSide(team, box(-40, 90, 640, 860));
  return [piece(`spot-${team}`, area, [mark('beam', area, { tone: team })], { enter: 'fade' })];
}

export function podiums(view: StageView, up: Team | null): Piece[] {
  const standings = view.podiums;
  if (!standings) return [];
  return [
    ...TEAMS.flatMap((team) => podium(view, team, standings[team], up)),
    ...playersOf(view).map((player) => namePlate(view, player)),
  ];
}

/** A name in lights, the instant its buzzer wins. */
export function buzzLight(area: Box, name: string): Piece {
  const bolt = area.h * 0.62;
  const marks = [
    plate(area, 'gold', { edge: 'card', cut: Math.min(22, area.h * 0.22) }),
    icon(endOf(area, 'a', bolt, 14), 'bolt', 'gold'),
    icon(endOf(area, 'b', bolt, 14), 'bolt', 'gold'),
    text(inset(area, bolt + 20, 4), name, 'gold', { size: area.h * 0.8, lines: 2 }),
  ];
  return piece('buzz', area, marks, { instant: true });
}

export function podiumLight(input: SceneInput): Piece[] {
  const player = playerAt(input.view, buzzedSeat(input));
  return player ? [buzzLight(inset(nameBox(player), -6, -3), player.name)] : [];
}
