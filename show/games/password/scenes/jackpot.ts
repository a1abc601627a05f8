import { box, cell, centred, inset } from '../../../stage/box.ts';
import { onBeat, RULING_SOUND_MS, reached } from '../../../stage/build-up.ts';
import { icon, money, plate, text } from '../../../stage/marks.ts';
import { billing } from '../../../stage/parts/people.ts';
import { endOf, rolling, slice } from '../../../stage/parts/plates.ts';
import { prizeMarks, stakeFor, stakeInWords } from '../../../stage/parts/prizes.ts';
import { type Piece, piece, type SceneInput } from '../../../stage/piece.ts';
import type { Flourish, SceneOf, Strap } from '../../../stage/scenes/definition.ts';
import { messages } from './messages.ts';

type Alphabetics = SceneOf<'alphabetics'>;

const BOARD = centred(168, 1728, 680);
const WINDOW = centred(262, 1560, 390);
const TITLE = centred(70, 920, 150);
const WORDS = centred(876, 1560, 140);

const chord = (beat: number) => onBeat(beat, RULING_SOUND_MS);
/** The wall stands until `takeover`. The amount has counted up by the fanfare's last chord. */
export const JACKPOT_AT = { takeover: chord(8), name: chord(12), prize: chord(16), finish: chord(22) };

function prize(scene: Alphabetics, input: SceneInput): Piece[] {
  const stake = stakeFor(input, 'jackpot', scene.jackpot);
  const room = inset(WINDOW, 70, 36);
  const title = [
    plate(TITLE, 'deep', { lit: true, rim: 7, cut: 36 }),
    text(inset(TITLE, 130, 14), messages.jackpot(), 'metal', { face: 'wide', size: 100 }),
    ...(['a', 'b'] as const).map((side) => icon(endOf(TITLE, side, 76, 40), 'star', 'metal')),
  ];
  return [
    piece('title', TITLE, title, { enter: 'rise' }),
    stake.prize
      ? piece('prize', room, prizeMarks(room, stake.prize, 'metal', 170), { enter: 'slam', wait: 120 })
      : rolling('amount', money(room, stake.amount, stake.unit, 'metal', 250), {
          rollFrom: Math.min(stake.amount, scene.tiles.length * scene.perWord),
          wait: 120,
        }),
  ];
}

function winners({ team }: Alphabetics, { view }: SceneInput): Piece {
  const { first, second } = billing(view, team);
  const area = slice(BOARD, 496, 146, 110);
  const marks = [
    text(second ? slice(area, 0, 100, 0) : area, first, 'gold', { face: 'wide', size: 104 }),
    !!second && text(slice(area, 98, 48, 0), second, 'gold', { face: 'wide', size: 38 }),
  ];
  return piece('winners', area, marks, { enter: 'slam' });
}

const words = ({ tiles }: Alphabetics) =>
  tiles.map(({ word, letter }, i) => {
    const area = cell(WORDS, tiles.length, 5, 10, i);
    const marks = [
      plate(area, 'card', { rim: 3 }),
      text(inset(area, 14, 5), word ?? letter, 'card', { size: 46 }),
    ];
    return piece(`word-${i}`, area, marks, { enter: 'flip', wait: i * 70 });
  });

/** The only win that takes the whole picture, and the only one in gold. */
export function jackpot(scene: Alphabetics, input: SceneInput): Piece[] {
  const cry = inset(WINDOW, 70, 50);
  const shout = text(cry, messages.jackpot(), 'metal', { face: 'wide', size: 260 });
  return [
    piece('gold', BOARD, [plate(BOARD, 'gold', { marquee: true, lit: true, rim: 10, cut: 70 })], {
      enter: 'open',
    }),
    piece('window', WINDOW, [plate(WINDOW, 'deep', { marquee: true, sunk: true, rim: 6 })], {
      enter: 'open',
    }),
    ...(reached(input, JACKPOT_AT.prize)
      ? prize(scene, input)
      : [piece('cry', cry, [shout], { enter: 'slam', leave: 'flip', wait: 80 })]),
    ...(reached(input, JACKPOT_AT.name) ? [winners(scene, input)] : []),
    ...(reached(input, JACKPOT_AT.finish) ? words(scene) : []),
  ];
}

export function jackpotStrap(scene: Alphabetics, input: SceneInput): Strap {
  const stake = stakeFor(input, 'jackpot', scene.jackpot);
  const text = reached(input, JACKPOT_AT.prize) ? stakeInWords(stake) : messages.jackpot();
  const picture = reached(input, JACKPOT_AT.prize) ? stake.prize?.picture : null;
  return { heading: messages.jackpot(), cells: [{ text, picture, tone: 'gold', icon: 'star' }] };
}

const FLOOR = box(0, 0, 1920, 1120);

export const JACKPOT_FLOURISHES: Flourish[] = [
  { kind: 'cannons', from: FLOOR, wait: JACKPOT_AT.takeover },
  { kind: 'sparks', from: WINDOW, wait: JACKPOT_AT.finish },
  { kind: 'confetti', wait: JACKPOT_AT.prize + 600 },
];
