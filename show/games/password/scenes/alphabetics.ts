import { type Box, box, cell, centred, inset } from '../../../stage/box.ts';
import { reached } from '../../../stage/build-up.ts';
import { icon, label, money, plate, text } from '../../../stage/marks.ts';
import type { IconName } from '../../../stage/paint/icon-shapes.ts';
import type { ToneName } from '../../../stage/paint/palette.ts';
import { clockDial, counterDial, rightDial } from '../../../stage/parts/dials.ts';
import { heading, rolling, slice } from '../../../stage/parts/plates.ts';
import { type Stake, stakeFor, stakeInWords } from '../../../stage/parts/prizes.ts';
import { goldRun, latestRight, wordsNotGot } from '../../../stage/parts/timed-words.ts';
import { hasCue, type Piece, piece, type SceneInput } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import type { Tile } from '../scene.ts';
import { JACKPOT_AT, JACKPOT_FLOURISHES, jackpot, jackpotStrap } from './jackpot.ts';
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

const tileBox = (index: number) => cell(slice(WALL, 38, 424, 38), 10, 5, 14, index);

const lastWon = ({ tiles }: Alphabetics, { before }: SceneInput) =>
  latestRight(tiles, before?.scene.kind === 'alphabetics' ? before.scene.tiles : []);

type ShownTile = Tile & { gold?: 'last' | 'run' };

function tilesShown(scene: Alphabetics, input: SceneInput): ShownTile[] {
  const { phase, tiles } = scene;
  const { holds } = phase === 'jackpot' ? goldRun(tiles) : wordsNotGot(tiles);
  return tiles.map((tile, index) => {
    if (phase !== 'jackpot')
      return holds(input, index)
        ? { ...tile, word: null, state: tile.state === 'lost' ? 'lost' : 'open' }
        : tile;
    return {
      ...tile,
      gold: index === lastWon(scene, input) ? 'last' : holds(input, index) ? undefined : 'run',
    };
  });
}

function tileMarks({ letter, word, state, gold }: ShownTile, area: Box) {
  const scale = area.h / tileBox(0).h;
  const { icon: sign } = STATES[state];
  const tone = gold ? 'gold' : STATES[state].tone;
  const part = (from: number, h: number, margin?: number) => slice(area, from * scale, h * scale, margin);
  return [
    plate(area, tone, { lit: state === 'current' || gold === 'last' }),
    text(word ? part(16, 120) : part(20, 165), letter, tone, {
      face: 'wide',
      size: (word ? 88 : 124) * scale,
    }),
    !!word && text(part(132, 60, 10), word, tone, { size: 48 * scale }),
    !!sign && icon(box(area.x + area.w - 46, area.y + 16, 32, 32), sign, tone),
  ];
}

const tilePiece = (tile: ShownTile, index: number): Piece =>
  piece(`tile-${index}`, tileBox(index), tileMarks(tile, tileBox(index)), {
    enter: 'turn',
    change: tile.gold ? 'pop' : 'turn',
    wait: 220 + index * 55,
  });

/** The tile that wins the jackpot stands out from the wall, until gold runs through the rest. */
const raisedBox = (index: number) => inset(tileBox(index), -70, -62);

function raisedTile(tiles: ShownTile[], input: SceneInput): Piece[] {
  const index = tiles.findIndex(({ gold }) => gold === 'last');
  const tile = tiles[index];
  if (!tile || !goldRun(tiles).holds(input, 0)) return [];
  const area = raisedBox(index);
  return [piece('raised-tile', area, tileMarks(tile, area), { enter: 'turn', leave: 'slam' })];
}

const rightCount = ({ tiles }: Alphabetics) => tiles.filter(({ state }) => state === 'right').length;
const stakeOf = ({ phase, jackpotAlive, jackpot, earned }: Alphabetics, input: SceneInput): Stake =>
  jackpotAlive && phase !== 'finished'
    ? stakeFor(input, 'jackpot', jackpot)
    : { amount: earned, unit: input.view.unit };
const takenOver = ({ phase }: Alphabetics, input: SceneInput) =>
  phase === 'jackpot' && reached(input, JACKPOT_AT.takeover);

function gauges(scene: Alphabetics, input: SceneInput): Piece[] {
  const { phase, clues, cluesLeft, clockMs, tiles } = scene;
  // The clock stays where the tenth word stopped it.
  const seconds = phase === 'jackpot' ? (input.before?.seconds ?? null) : input.seconds;
  return [
    clockDial({ ...input, seconds }, clockMs, phase === 'ready' || phase === 'jackpot'),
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
  const earned = scene.phase === 'jackpot' ? rightCount(scene) * scene.perWord : scene.earned;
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
    rolling('earned', money(third(1), earned, unit, 'relief', 50), { wait: 500 }),
  ];
}

function wall(scene: Alphabetics, input: SceneInput): Piece[] {
  const tiles = tilesShown(scene, input);
  const pieces = [
    ...heading(messages.alphabetics(), stakeOf(scene, input)),
    piece('wall', WALL, [plate(WALL, 'board', { marquee: true })], { enter: 'open' }),
    ...tiles.map(tilePiece),
    ...takings(scene, input.view.unit),
    ...(scene.phase === 'finished' ? [] : gauges(scene, input)),
  ];
  if (scene.phase !== 'jackpot') return pieces;
  return [...pieces.map((one): Piece => ({ ...one, leave: 'fade' })), ...raisedTile(tiles, input)];
}

export const alphabetics: SceneDefinition<Alphabetics> = {
  podiums: true,
  litTeam: ({ team }) => team,
  takesOver: takenOver,
  buildUp({ phase, tiles }, cues) {
    if (hasCue(cues, 'jackpot')) return [...goldRun(tiles).times, ...Object.values(JACKPOT_AT)];
    return phase === 'finished' && hasCue(cues, 'round-lost') ? wordsNotGot(tiles).times : [];
  },
  chimes: ({ tiles }) => wordsNotGot(tiles).times,
  holdsCaption: ({ phase }, input) => phase === 'jackpot' && !reached(input, JACKPOT_AT.finish),
  draw: (scene, input) => (takenOver(scene, input) ? jackpot : wall)(scene, input),
  strap(scene, input) {
    if (takenOver(scene, input)) return jackpotStrap(scene, input);
    const stake = stakeInWords(stakeOf(scene, input));
    const left = scene.phase === 'finished' ? null : scene.cluesLeft;
    return {
      heading:
        left === null
          ? messages.alphabeticsForStake({ stake })
          : messages.alphabeticsWithClues({ stake, count: left }),
      cells: tilesShown(scene, input).map(({ letter, state, gold }) => ({
        text: letter,
        ...STATES[state],
        ...(gold && { tone: 'gold' }),
      })),
    };
  },
  flourish: (scene, cues, input) =>
    hasCue(cues, 'jackpot')
      ? [{ kind: 'sparks', from: raisedBox(lastWon(scene, input)), wait: 150 }, ...JACKPOT_FLOURISHES]
      : [],
};
