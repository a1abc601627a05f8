import { cell, centred, inset } from '../../../stage/box.ts';
import { onBeat, RULING_SOUND_MS, reached } from '../../../stage/build-up.ts';
import { icon, label, plate, text } from '../../../stage/marks.ts';
import type { IconName } from '../../../stage/paint/icon-shapes.ts';
import type { ToneName } from '../../../stage/paint/palette.ts';
import { clockDial, rightDial } from '../../../stage/parts/dials.ts';
import { banner, endOf, heading, slice } from '../../../stage/parts/plates.ts';
import { goldRun, latestRight, wordsNotGot } from '../../../stage/parts/timed-words.ts';
import { hasCue, type Piece, piece, type SceneInput } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import type { MessageValue } from '../../../wire/catalogue.ts';
import type { LightningSlot } from '../scene.ts';
import { messages } from './messages.ts';

type Lightning = SceneOf<'lightning'>;

const BOARD = centred(152, 1120, 570);
const SWEEP = centred(642, 1160, 108);
const SWEEP_AT = onBeat(6, RULING_SOUND_MS);
const SLOTS_IN_A_COLUMN = 5;

/** `words` stand in the slot until its own word may be shown. */
const STATES: Record<LightningSlot['state'], { tone: ToneName; icon?: IconName; words?: MessageValue }> = {
  waiting: { tone: 'dim' },
  current: { tone: 'gold', icon: 'bolt' },
  right: { tone: 'card', icon: 'tick' },
  passed: { tone: 'panel', icon: 'onward', words: messages.passed() },
  lost: { tone: 'bad', icon: 'barred', words: messages.lost() },
  missed: { tone: 'panel', icon: 'cross' },
};

const rightCount = ({ slots }: Lightning) => slots.filter(({ state }) => state === 'right').length;

function slotBox(count: number, index: number) {
  const columns = count > SLOTS_IN_A_COLUMN ? 2 : 1;
  const tall = Math.min(440, Math.ceil(count / columns) * 130);
  return cell(slice(BOARD, 260 - tall / 2, tall, 50), count, columns, 8, index);
}

const swept = (scene: Lightning) => rightCount(scene) === scene.slots.length;
const lastWon = ({ slots }: Lightning, { before }: SceneInput) =>
  latestRight(slots, before?.scene.kind === 'lightning' ? before.scene.slots : []);

type ShownSlot = LightningSlot & { gold?: boolean };

function slotsShown(scene: Lightning, input: SceneInput): ShownSlot[] {
  const { holds } = swept(scene) ? goldRun(scene.slots) : wordsNotGot(scene.slots);
  return scene.slots.map((slot, index) => {
    if (swept(scene)) return { ...slot, gold: !holds(input, index) };
    return holds(input, index)
      ? { word: null, state: slot.state === 'missed' ? 'waiting' : slot.state }
      : slot;
  });
}

function slotPiece({ word, state, gold }: ShownSlot, index: number, { length }: ShownSlot[]): Piece {
  const area = slotBox(length, index);
  const { icon: sign, words } = STATES[state];
  const tone = gold ? 'gold' : STATES[state].tone;
  const standIn = words ?? (state === 'current' ? messages.word({ number: index + 1 }) : index + 1);
  const marks = [
    plate(area, tone, { lit: state === 'current' }),
    text(inset(area, 76, 5), word ?? standIn, tone, { face: 'wide', size: word ? 56 : 42 }),
    ...(sign ? (['a', 'b'] as const).map((side) => icon(endOf(area, side, 42, 24), sign, tone)) : []),
  ];
  const change = word && state !== 'right' ? 'over' : 'flip';
  return piece(`slot-${index}`, area, marks, { enter: 'flip', change, wait: 220 + index * 70 });
}

export const lightning: SceneDefinition<Lightning> = {
  podiums: true,
  litTeam: ({ team }) => team,
  buildUp({ slots }, cues) {
    if (hasCue(cues, 'pot-win')) return [...goldRun(slots).times, SWEEP_AT];
    return hasCue(cues, 'round-lost') ? wordsNotGot(slots).times : [];
  },
  chimes: ({ slots }) => wordsNotGot(slots).times,
  holdsCaption: (scene, input) => swept(scene) && !reached(input, SWEEP_AT),
  draw(scene, input) {
    const { phase, slots, clockMs, perWord } = scene;
    const [{ unit }, right] = [input.view, rightCount(scene)];
    const strip = slice(BOARD, 488, 52, 60);
    const rate = label(strip, messages.perWord({ amount: { amount: perWord, unit } }), 'board', 40);
    return [
      ...heading(messages.lightning(), { amount: right * perWord, unit }),
      piece('board', BOARD, [plate(BOARD, 'board', { marquee: true })], { enter: 'open' }),
      ...slotsShown(scene, input).map(slotPiece),
      swept(scene) && reached(input, SWEEP_AT)
        ? banner('sweep', SWEEP, messages.allRight({ amount: { amount: right * perWord, unit } }), 'card', {
            enter: 'land',
          })
        : piece('rate', strip, [rate], { enter: 'fade', wait: 500 }),
      ...(phase === 'finished'
        ? []
        : [clockDial(input, clockMs, phase === 'ready'), rightDial(right, slots.length)]),
    ];
  },
  strap: (scene, input) => ({
    heading: messages.lightningEarned({
      amount: { amount: rightCount(scene) * scene.perWord, unit: input.view.unit },
    }),
    cells: slotsShown(scene, input).map(({ word, state, gold }, index) => {
      const { icon: sign } = STATES[state];
      const tone = gold ? 'gold' : STATES[state].tone;
      return word && scene.slots.length <= SLOTS_IN_A_COLUMN
        ? { text: word, tone }
        : { text: index + 1, tone, icon: sign };
    }),
  }),
  flourish(scene, cues, input) {
    const latest = hasCue(cues, 'right') ? lastWon(scene, input) : -1;
    return [
      ...(latest < 0 ? [] : [{ kind: 'sparks', from: slotBox(scene.slots.length, latest) } as const]),
      ...(hasCue(cues, 'pot-win')
        ? [{ kind: 'cannons', from: inset(BOARD, -160, -60), wait: SWEEP_AT } as const]
        : []),
    ];
  },
};
