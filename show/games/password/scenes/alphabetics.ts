import { box, cell, centred, inset } from '../../../stage/box.ts';
import { icon, label, money, plate, text } from '../../../stage/marks.ts';
import type { IconName } from '../../../stage/paint/icon-shapes.ts';
import type { ToneName } from '../../../stage/paint/palette.ts';
import { clockDial, counterDial, rightDial } from '../../../stage/parts/dials.ts';
import { hero } from '../../../stage/parts/hero.ts';
import { heading, rolling, slice } from '../../../stage/parts/plates.ts';
import { hasCue, type Piece, piece, type SceneInput } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import type { Tile } from '../scene.ts';
import { messages } from './messages.ts';

type Alphabetics = SceneOf<'alphabetics'>;

const WALL = centred(152, 1180, 570);

const STATES: Record<Tile['state'], { tone: ToneName; icon?: IconName }> = {
  open: { tone: 'panel' },
  current: { tone: 'gold', icon: 'keyhole' },
  passed: { tone: 'panel', icon: 'onward' },
  right: { tone: 'card', icon: 'tick' },
  lost: { tone: 'bad', icon: 'barred' },
  missed: { tone: 'dim', icon: 'cross' },
};

function tilePiece({ letter, word, state }: Tile, index: number): Piece {
  const area = cell(slice(WALL, 38, 424, 38), 10, 5, 14, index);
  const { tone, icon: sign } = STATES[state];
  const marks = [
    plate(area, tone, { lit: state === 'current' }),
    text(slice(area, word ? 16 : 20, word ? 120 : 165), letter, tone, {
      face: 'wide',
      size: word ? 88 : 124,
    }),
    !!word && text(slice(area, 132, 60, 10), word, tone, { size: 48 }),
    !!sign && icon(box(area.x + area.w - 46, area.y + 16, 32, 32), sign, tone),
  ];
  return piece(`tile-${index}`, area, marks, { enter: 'turn', change: 'turn', wait: 220 + index * 55 });
}

const rightCount = ({ tiles }: Alphabetics) => tiles.filter(({ state }) => state === 'right').length;
const stakeOf = ({ phase, jackpotAlive, jackpot, earned }: Alphabetics) =>
  jackpotAlive && phase !== 'finished' ? jackpot : earned;

function gauges(scene: Alphabetics, input: SceneInput): Piece[] {
  const { phase, clues, cluesLeft, clockMs, tiles } = scene;
  return [
    clockDial(input, clockMs, phase === 'ready'),
    clues === null || cluesLeft === null
      ? rightDial(rightCount(scene), tiles.length)
      : counterDial(cluesLeft, clues, messages.dialCluesLeft({ count: cluesLeft })),
  ];
}

function takings(scene: Alphabetics, unit: string): Piece[] {
  const strip = slice(WALL, 472, 64, 50);
  const third = (i: number) => inset(cell(strip, 3, 3, 0, i), 8, 0);
  const note = scene.jackpotAlive
    ? messages.perWord({ amount: { amount: scene.perWord, unit } })
    : messages.noJackpot();
  const marks = [
    label(
      third(0),
      messages.rightSoFar({ count: rightCount(scene), total: scene.tiles.length }),
      'board',
      36,
    ),
    label(third(2), note, 'board', 36),
  ];
  return [
    piece('tally', strip, marks, { enter: 'fade', wait: 500 }),
    rolling('earned', money(third(1), scene.earned, unit, 'relief', 50), { wait: 500 }),
  ];
}

function jackpot({ jackpot: amount, tiles }: Alphabetics, unit: string): Piece[] {
  const frame = centred(200, 1500, 500);
  const words = tiles.map(({ word, letter }, i) => {
    const area = cell(slice(frame, 320, 134, 56), tiles.length, 5, 10, i);
    const marks = [
      plate(area, 'card', { rim: 3 }),
      text(inset(area, 14, 5), word ?? letter, 'card', { size: 44 }),
    ];
    return piece(`word-${i}`, area, marks, { enter: 'flip', wait: 500 + i * 70 });
  });
  const figures = money(slice(frame, 76, 220, 80), amount, unit, 'relief', 170);
  return [
    ...hero(frame, messages.jackpot(), 'star'),
    rolling('prize', figures, { rollFrom: 0, wait: 250 }),
    ...words,
  ];
}

export const alphabetics: SceneDefinition<Alphabetics> = {
  podiums: true,
  litTeam: ({ team }) => team,
  draw(scene, input) {
    const { unit } = input.view;
    if (scene.phase === 'jackpot') return jackpot(scene, unit);
    return [
      ...heading(messages.alphabetics(), { amount: stakeOf(scene), unit }),
      piece('wall', WALL, [plate(WALL, 'board', { marquee: true })], { enter: 'open' }),
      ...scene.tiles.map(tilePiece),
      ...takings(scene, unit),
      ...(scene.phase === 'finished' ? [] : gauges(scene, input)),
    ];
  },
  strap(scene, { view }) {
    const stake = { amount: stakeOf(scene), unit: view.unit };
    if (scene.phase === 'jackpot')
      return { heading: messages.jackpot(), cells: [{ text: stake, tone: 'gold', icon: 'star' }] };
    const left = scene.phase === 'finished' ? null : scene.cluesLeft;
    return {
      heading:
        left === null
          ? messages.alphabeticsForStake({ stake })
          : messages.alphabeticsWithClues({ stake, count: left }),
      cells: scene.tiles.map(({ letter, state }) => ({ text: letter, ...STATES[state] })),
    };
  },
  flourish: (_, cues) => (hasCue(cues, 'jackpot') ? [{ kind: 'confetti' }] : []),
};
