import { type Box, box, centred, inset } from '../../../stage/box.ts';
import { inTurn, reached } from '../../../stage/build-up.ts';
import { icon, label, type Mark, plate, text } from '../../../stage/marks.ts';
import type { ToneName } from '../../../stage/paint/palette.ts';
import { answerWon } from '../../../stage/parts/answer-won.ts';
import { endOf, heading, lamps } from '../../../stage/parts/plates.ts';
import { hasCue, type Piece, piece, type SceneInput } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import type { Slot } from '../scene.ts';
import { messages } from './messages.ts';

type Puzzle = SceneOf<'puzzle'>;

const BOARD = centred(150, 1020, 580);
const ANSWER = centred(642, 1060, 116);
/** A right answer lands here, large, and has the fanfare to itself. */
const LANDING = centred(506, 1500, 240);
const LANDED_AT = 1900;
const slotBox = (index: number) => centred(190 + index * 89, 912, 82);

/** Then the passwords that were never played turn over. */
const unplayed = ({ slots }: Puzzle) =>
  inTurn(
    slots.filter(({ state }) => state === 'unplayed'),
    LANDED_AT + 500,
    950,
  );

function slotsShown(scene: Puzzle, input: SceneInput): Slot[] {
  const { holds } = unplayed(scene);
  return scene.slots.map((slot) => (holds(input, slot) ? { ...slot, word: null, state: 'waiting' } : slot));
}

const toneOf = ({ state, word }: Slot): ToneName =>
  state === 'current' && !word ? 'gold' : !word ? 'dim' : state === 'unplayed' ? 'panel' : 'card';

/** The arrow points to the team that guessed it. */
function credit(area: Box, { state, team }: Slot): Mark[] {
  if (state === 'missed')
    return (['a', 'b'] as const).map((side) => icon(endOf(area, side, 30, 34), 'cross', 'card'));
  if (!team) return [];
  const chip = endOf(area, team, 62, 12);
  return [plate(chip, team, { sunk: true }), icon(inset(chip, 15), team, team)];
}

function slotPiece(slot: Slot, index: number): Piece {
  const area = slotBox(index);
  const tone = toneOf(slot);
  const room = inset(area, 90, 5);
  const hidden =
    slot.state === 'current'
      ? [
          icon(endOf(area, 'a', 48, 28), 'keyhole', tone),
          text(inset(area, 250, 8), messages.password({ number: index + 1 }), tone, {
            face: 'wide',
            size: 42,
          }),
        ]
      : [text(room, index + 1, tone, { face: 'wide', size: 38 })];
  const face = slot.word
    ? [text(room, slot.word, tone, { face: 'wide', size: 56 }), ...credit(area, slot)]
    : hidden;
  const marks = [plate(area, tone, { lit: tone === 'gold' }), ...face];
  const change = slot.state === 'unplayed' ? 'over' : 'flip';
  return piece(`slot-${index}`, area, marks, { enter: 'flip', change, wait: 220 + index * 70 });
}

function turnsLeft({ slots, clues, cluesLeft }: Puzzle): Piece[] {
  const index = slots.findIndex(({ state, word }) => state === 'current' && !word);
  if (index < 0) return [];
  const slot = slotBox(index);
  const tray = box(slot.x + slot.w - 226, slot.y + 14, 208, slot.h - 28);
  const left =
    clues > 6
      ? [label(inset(tray, 10, 4), messages.turnsLeft({ count: cluesLeft }), 'dim', 38)]
      : lamps(inset(tray, 12), clues, cluesLeft, 'gold');
  return [
    piece(`turns-${index}`, tray, [plate(tray, 'dim', { sunk: true }), ...left], {
      enter: 'flip',
      change: 'pop',
      wait: 300,
    }),
  ];
}

function answerPiece({ answer, winner, phase }: Puzzle): Piece {
  const asking = phase === 'solve' || phase === 'steal';
  const tone = answer ? (winner ? 'gold' : 'card') : asking ? 'gold' : 'deep';
  const words = answer
    ? text(inset(ANSWER, 44, 10), answer, tone, { face: 'wide', size: 68, lines: 2 })
    : text(
        inset(ANSWER, 44, 10),
        asking ? messages.solveThePuzzle() : messages.unsolved(),
        asking ? tone : 'metal',
        {
          face: 'wide',
          size: 56,
        },
      );
  const marks = [plate(ANSWER, tone, { lit: tone === 'gold', rim: 6, cut: 30 }), words];
  return piece('answer', ANSWER, marks, {
    enter: winner ? 'land' : 'flip',
    change: 'flip',
    wait: winner ? 0 : 620,
  });
}

function landing({ answer, winner }: Puzzle, input: SceneInput): Piece | null {
  if (!answer || !winner || reached(input, LANDED_AT)) return null;
  const marks = [
    plate(LANDING, 'gold', { lit: true, marquee: true }),
    text(inset(LANDING, 70, 36), answer, 'gold', { face: 'wide', size: 150, lines: 2 }),
  ];
  return piece('landing', LANDING, marks, { enter: 'flip' });
}

export const puzzle: SceneDefinition<Puzzle> = {
  podiums: true,
  litTeam: ({ winner }) => winner,
  buildUp: (scene, cues) =>
    hasCue(cues, 'round-win', 'round-lost') ? [LANDED_AT, ...unplayed(scene).times] : [],
  chimes: (scene) => unplayed(scene).times,
  draw: (scene, input) => [
    ...heading(messages.round({ round: scene.round }), { amount: scene.stake, unit: input.view.unit }),
    piece('board', BOARD, [plate(BOARD, 'board', { marquee: true })], { enter: 'open' }),
    ...slotsShown(scene, input).map(slotPiece),
    ...turnsLeft(scene),
    landing(scene, input) ?? answerPiece(scene),
  ],
  strap: ({ round, stake, slots, answer }, { view }) => ({
    heading: messages.roundForStake({ round, stake: { amount: stake, unit: view.unit } }),
    cells: answer
      ? [{ text: answer, tone: 'gold' }]
      : slots.map((slot, i) => ({ text: slot.word ?? i + 1, tone: toneOf(slot) })),
  }),
  flourish({ slots, winner }, cues) {
    if (winner && hasCue(cues, 'round-win')) return answerWon(LANDING, winner);
    const guessed = slots.findLastIndex(({ state }) => state === 'guessed');
    return guessed >= 0 && hasCue(cues, 'right') ? [{ kind: 'sparks', from: slotBox(guessed) }] : [];
  },
};
