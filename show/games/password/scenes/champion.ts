import { box, cell, centred } from '../../../stage/box.ts';
import { onBeat, reached } from '../../../stage/build-up.ts';
import { label, money, plate, text } from '../../../stage/marks.ts';
import { bug } from '../../../stage/parts/captions.ts';
import { hero } from '../../../stage/parts/hero.ts';
import { billing, winsAsPair } from '../../../stage/parts/people.ts';
import { namedPots, purse, rolling, slice } from '../../../stage/parts/plates.ts';
import { about, portrait } from '../../../stage/parts/portrait.ts';
import { prizeFor } from '../../../stage/parts/prizes.ts';
import { hasCue, type Piece, piece, type SceneInput } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf, StrapCell } from '../../../stage/scenes/definition.ts';
import { messages } from './messages.ts';

type Champion = SceneOf<'champion'>;

const FRAME = centred(210, 1320, 540);
const PHOTO = box(120, 250, 390, 390);
const TAKINGS = centred(582, 860, 120);
const NEXT_POT_NAMES = { cashword: messages.nextCashword(), jackpot: messages.nextJackpot() };

/** The fanfare's chords. The total has counted up by the last. */
const AT = { name: onBeat(2), total: onBeat(6), finish: onBeat(12) };

/** Where a game is played for a named prize, its money is only a score. */
const showsTotal = (input: SceneInput) => !prizeFor(input, 'game');

const nameOf = ({ name, team }: Champion, { view }: SceneInput) =>
  winsAsPair(view) ? billing(view, team).first : name;

function person(scene: Champion, input: SceneInput): Piece[] {
  const { name, team, wins, retires, sitsOut } = scene;
  const photo = !winsAsPair(input.view) && about(input, name).photo;
  const words = photo ? { ...FRAME, x: FRAME.x + 170, w: FRAME.w - 170 } : FRAME;
  const lower = showsTotal(input) ? 0 : 60;
  const [room, record] = [slice(words, 66 + lower, 230, 70), slice(words, 296 + lower, 60, 70)];
  const story = messages[retires ? 'retires' : sitsOut ? 'wins' : 'returns']({ wins });
  const large = text(room, nameOf(scene, input), 'relief', { face: 'wide', size: 170, lines: 2 });
  return [
    ...(photo ? [piece('photo', PHOTO, portrait(PHOTO, photo, team), { enter: 'left' })] : []),
    piece('name', room, [large], { enter: 'slam' }),
    piece('record', record, [label(record, story, 'board', 46)], { enter: 'fade', wait: 450 }),
  ];
}

const takings = ({ total }: Champion, { view }: SceneInput): Piece[] => [
  piece('takings', TAKINGS, [plate(TAKINGS, 'card')], { enter: 'open' }),
  rolling('total', money(slice(TAKINGS, 10, 100, 36), total, view.unit, 'card', 76), {
    rollFrom: 0,
    wait: 150,
  }),
];

function nextPots({ pots }: Champion, input: SceneInput): Piece[] {
  const purses = namedPots(input, pots, NEXT_POT_NAMES);
  const row = centred(850, purses.length * 540 - 30, 150);
  return purses.flatMap(({ key, name, stake }, i) =>
    purse(key, cell(row, purses.length, purses.length, 30, i), name, stake, 400 + i * 150),
  );
}

export const champion: SceneDefinition<Champion> = {
  podiums: false,
  buildUp: (_, cues) => (hasCue(cues, 'champion') ? Object.values(AT) : []),
  draw: (scene, input) => [
    ...hero(FRAME, messages.champion(), 'crown'),
    bug(),
    ...(reached(input, AT.name) ? person(scene, input) : []),
    ...(reached(input, AT.total) && showsTotal(input) ? takings(scene, input) : []),
    ...(reached(input, AT.finish) ? nextPots(scene, input) : []),
  ],
  strap(scene, input) {
    const heading = messages.championWithWins({ wins: scene.wins });
    if (!reached(input, AT.name)) return { heading, cells: [{ text: '', tone: 'panel' }] };
    const total: StrapCell = { text: { amount: scene.total, unit: input.view.unit }, tone: 'card' };
    return {
      heading,
      cells: [
        { text: nameOf(scene, input), tone: 'gold', icon: 'crown' },
        ...(reached(input, AT.finish) && showsTotal(input) ? [total] : []),
      ],
    };
  },
  flourish: (_, cues) =>
    hasCue(cues, 'champion')
      ? [{ kind: 'searchlights' }, { kind: 'cannons', from: centred(60, 1640, 720), wait: AT.finish }]
      : [],
};
