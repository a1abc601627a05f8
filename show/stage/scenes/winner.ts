import type { MessageValue } from '../../wire/catalogue.ts';
import type { Team } from '../../wire/terms.ts';
import { box, centred, inset } from '../box.ts';
import { onBeat, reached } from '../build-up.ts';
import { money, plate, text } from '../marks.ts';
import { messages } from '../messages.ts';
import { hero } from '../parts/hero.ts';
import { billing, scoreMark, teamCell, winsAsPair } from '../parts/people.ts';
import { slice } from '../parts/plates.ts';
import { onSide } from '../parts/podiums.ts';
import { about, portrait } from '../parts/portrait.ts';
import { playsForPoints, prizeFor, prizeMarks } from '../parts/prizes.ts';
import { hasCue, type Piece, piece, type SceneInput } from '../piece.ts';
import type { SceneDefinition, SceneOf, StrapCell } from './definition.ts';

const FRAME = centred(204, 1360, 456);
const SCORE = centred(606, 680, 108);
const PRIZE = centred(586, 940, 168);
const PHOTO = box(120, 262, 340, 340);

/** The fanfare's chords. */
const AT = { name: onBeat(3), second: onBeat(6), prize: onBeat(11) };

const titleOf = ({ view }: SceneInput): MessageValue =>
  winsAsPair(view) ? messages.winners() : messages.winner();

function names(input: SceneInput, team: Team): Piece[] {
  const { first, second } = billing(input.view, team);
  const photos = input.view.podiums?.[team].people.map(({ name }) => about(input, name).photo) ?? [];
  const margin = photos.some(Boolean) ? 216 : 70;
  const room = second ? slice(FRAME, 62, 226, margin) : slice(FRAME, 70, 296, margin);
  const under = slice(FRAME, 290, 84, margin);
  const portraits = photos.flatMap((photo, place) => {
    const area = onSide(place ? 'b' : 'a', PHOTO);
    if (!photo || !reached(input, place && second ? AT.second : AT.name)) return [];
    return [piece(`photo-${place}`, area, portrait(area, photo, team), { enter: place ? 'right' : 'left' })];
  });
  const large = text(room, first, 'relief', { face: 'wide', size: 180, lines: 2 });
  const small = text(under, second, 'board', { face: 'wide', size: 56, lines: 2 });
  return [
    ...portraits,
    ...(reached(input, AT.name) ? [piece('name', room, [large], { enter: 'slam' })] : []),
    ...(second && reached(input, AT.second) ? [piece('second', under, [small], { enter: 'flip' })] : []),
  ];
}

function takings(input: SceneInput, team: Team): Piece {
  const prize = prizeFor(input, 'game');
  if (prize) {
    const marks = [
      plate(PRIZE, 'card', { lit: true }),
      ...prizeMarks(inset(PRIZE, 34, 16), prize, 'card', 62),
    ];
    return piece('prize', PRIZE, marks, { enter: 'land' });
  }
  const { view } = input;
  const { score = 0, winnings = 0 } = view.podiums?.[team] ?? {};
  const window = inset(SCORE, 34, 8);
  const figures =
    view.scoring.in === 'points' && winnings && !playsForPoints(input)
      ? money(window, winnings, view.unit, team, 72)
      : scoreMark(view, window, score, team, 72);
  return piece('score', SCORE, [plate(SCORE, team), figures], { enter: 'land' });
}

export const winner: SceneDefinition<SceneOf<'winner'>> = {
  podiums: true,
  litTeam: ({ team }) => team,
  buildUp: (_, cues) => (hasCue(cues, 'game-win', 'champion') ? Object.values(AT) : []),
  holdsCaption: (_, input) => !reached(input, AT.second),
  draw: ({ team }, input) => [
    ...hero(FRAME, titleOf(input), 'star'),
    ...names(input, team),
    ...(reached(input, AT.prize) ? [takings(input, team)] : []),
  ],
  strap({ team }, input) {
    if (!reached(input, AT.name)) return { heading: titleOf(input), cells: [{ text: '', tone: 'panel' }] };
    const { first, second } = billing(input.view, team);
    const named = input.view.teamNames?.[team] ? teamCell(input.view, team) : { text: first, note: second };
    const prize = reached(input, AT.prize) && prizeFor(input, 'game');
    const won: StrapCell[] = prize ? [{ text: prize.name, picture: prize.picture, tone: 'card' }] : [];
    return {
      heading: titleOf(input),
      cells: [{ ...named, tone: 'gold', icon: 'star' }, ...won],
    };
  },
  flourish: (_, cues) =>
    hasCue(cues, 'game-win', 'champion')
      ? [
          { kind: 'confetti', wait: AT.name },
          { kind: 'sparks', from: SCORE, wait: AT.prize },
        ]
      : [],
};
