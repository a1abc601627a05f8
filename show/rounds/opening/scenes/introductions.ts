import { box, cell, centred, inset } from '../../../stage/box.ts';
import { onBeat, reached } from '../../../stage/build-up.ts';
import { icon, mark, plate, text } from '../../../stage/marks.ts';
import { bug } from '../../../stage/parts/captions.ts';
import { pairs, standing } from '../../../stage/parts/pairs.ts';
import { type Player, playersOf, teamCell } from '../../../stage/parts/people.ts';
import { banner, slice, tag } from '../../../stage/parts/plates.ts';
import { onSide } from '../../../stage/parts/podiums.ts';
import { about, portrait } from '../../../stage/parts/portrait.ts';
import { hasCue, type Piece, piece, type SceneInput } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import { TEAMS } from '../../../wire/terms.ts';
import { introductionMs } from '../timing.ts';
import { messages } from './messages.ts';

const LINE_UP = centred(880, 1640, 96);

/** Each player, and when they give way to the next. */
function turns(input: SceneInput) {
  let until = onBeat(2);
  return playersOf(input.view).map((player) => {
    until += introductionMs(about(input, player.name).line);
    return { player, until };
  });
}

const changes = (input: SceneInput) => turns(input).map(({ until }) => until);
const playerUp = (input: SceneInput) => turns(input).find(({ until }) => !reached(input, until))?.player;

/** One player, large, on their own team's side. */
function presenting(input: SceneInput, { seat, name, team, place }: Player): Piece[] {
  const { photo, line } = about(input, name);
  const side = team === 'a' ? 'left' : 'right';
  const frame = photo ? onSide(team, box(440, 290, 1340, 450)) : centred(290, 1340, 450);
  const words = photo ? onSide(team, box(700, frame.y, 1020, frame.h)) : inset(frame, 70, 0);
  const face = onSide(team, box(130, 240, 550, 550));
  const beam = onSide(team, box(photo ? 0 : 90, -10, 800, 860));
  const nameRoom = line ? slice(words, 56, 210, 0) : slice(words, 70, 310, 0);
  const lineRoom = slice(words, 272, 124, 10);
  const [above, below] = [slice(words, -40, 80, words.w / 2 - 340), slice(words, 418, 64, words.w / 2 - 230)];
  const teamName = input.view.teamNames?.[team];
  const title = !place && standing(input.view, team);
  const away = { leave: 'fade' } as const;
  const own = [
    piece('frame', frame, [plate(frame, 'board', { marquee: true, edge: team })], {
      enter: side,
      leave: 'open',
    }),
    photo && piece('photo', face, portrait(face, photo, team), { enter: 'slam', wait: 140, ...away }),
    teamName && banner('team', above, teamName, team, { enter: 'drop', wait: 260, ...away }),
    piece('name', nameRoom, [text(nameRoom, name, 'relief', { face: 'wide', size: 180, lines: 2 })], {
      enter: 'slam',
      wait: 300,
      ...away,
    }),
    line &&
      piece('line', lineRoom, [text(lineRoom, line, 'board', { face: 'plain', size: 58, lines: 2 })], {
        enter: 'fade',
        wait: 800,
        ...away,
      }),
    title && piece('standing', below, tag(below, ...title), { enter: 'flip', wait: 700, ...away }),
  ];
  return [
    piece(`light-${team}`, beam, [mark('beam', beam, { tone: team })], { enter: 'fade', ...away }),
    ...own.flatMap((one) =>
      one ? [{ ...one, key: `${seat}-${photo ? 'beside-photo-' : ''}${one.key}` }] : [],
    ),
  ];
}

/** The four places along the foot, which fill as their players are met. */
function lineUp(players: Player[], up: number): Piece[] {
  return players.map(({ seat, name, team }, order) => {
    const area = cell(LINE_UP, players.length, players.length, 20, order);
    const marks =
      order < up
        ? [plate(area, team), text(inset(area, 22, 8), name, team, { face: 'wide', size: 46, lines: 2 })]
        : [
            plate(area, order === up ? 'card' : 'dim', { edge: team, lit: order === up }),
            icon(inset(area, 24), order === up ? 'star' : 'keyhole', order === up ? 'card' : 'dim'),
          ];
    return piece(`place-${seat}`, area, marks, {
      enter: 'rise',
      change: 'over',
      leave: 'rise',
      wait: order * 60,
    });
  });
}

export const introductions: SceneDefinition<SceneOf<'introductions'>> = {
  podiums: false,
  buildUp: (_, cues, input) => (hasCue(cues, 'introduce') ? changes(input) : []),
  chimes: (_, input) => changes(input),
  draw(_, input) {
    const players = playersOf(input.view);
    const player = playerUp(input);
    const up = players.findIndex(({ seat }) => seat === player?.seat);
    return [
      ...(player ? [...presenting(input, player), ...lineUp(players, up)] : pairs(input, false)),
      bug(),
      banner('heading', centred(96, 900, 104), messages.meetThePlayers(), 'deep', { enter: 'drop' }),
    ];
  },
  strap(_, input) {
    const { view } = input;
    const player = playerUp(input);
    if (!player)
      return { heading: messages.meetThePlayers(), cells: TEAMS.map((team) => teamCell(view, team)) };
    const { photo, line } = about(input, player.name);
    return {
      heading: view.teamNames?.[player.team] || messages.meetThePlayers(),
      cells: [{ text: player.name, note: line, picture: photo, tone: player.team }],
    };
  },
};
