import { cell, centred, inset } from '../../../stage/box.ts';
import { icon, label, plate, text } from '../../../stage/marks.ts';
import type { IconName } from '../../../stage/paint/icon-shapes.ts';
import type { ToneName } from '../../../stage/paint/palette.ts';
import { clockDial, rightDial } from '../../../stage/parts/dials.ts';
import { endOf, heading, slice } from '../../../stage/parts/plates.ts';
import { hasCue, type Piece, piece } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import type { MessageValue } from '../../../wire/catalogue.ts';
import type { LightningSlot } from '../scene.ts';
import { messages } from './messages.ts';

type Lightning = SceneOf<'lightning'>;

const BOARD = centred(152, 1120, 570);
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

function slotPiece({ word, state }: LightningSlot, index: number, { length }: LightningSlot[]): Piece {
  const area = slotBox(length, index);
  const { tone, icon: sign, words } = STATES[state];
  const standIn = words ?? (state === 'current' ? messages.word({ number: index + 1 }) : index + 1);
  const marks = [
    plate(area, tone, { lit: state === 'current' }),
    text(inset(area, 76, 5), word ?? standIn, tone, { face: 'wide', size: word ? 56 : 42 }),
    ...(sign ? (['a', 'b'] as const).map((side) => icon(endOf(area, side, 42, 24), sign, tone)) : []),
  ];
  return piece(`slot-${index}`, area, marks, { enter: 'flip', change: 'flip', wait: 220 + index * 70 });
}

export const lightning: SceneDefinition<Lightning> = {
  podiums: true,
  litTeam: ({ team }) => team,
  draw(scene, input) {
    const { phase, slots, clockMs, perWord } = scene;
    const [{ unit }, right] = [input.view, rightCount(scene)];
    const strip = slice(BOARD, 488, 52, 60);
    const rate = label(strip, messages.perWord({ amount: { amount: perWord, unit } }), 'board', 40);
    return [
      ...heading(messages.lightning(), { amount: right * perWord, unit }),
      piece('board', BOARD, [plate(BOARD, 'board', { marquee: true })], { enter: 'open' }),
      ...slots.map(slotPiece),
      piece('rate', strip, [rate], { enter: 'fade', wait: 500 }),
      ...(phase === 'finished'
        ? []
        : [clockDial(input, clockMs, phase === 'ready'), rightDial(right, slots.length)]),
    ];
  },
  strap: (scene, { view: { unit } }) => ({
    heading: messages.lightningEarned({ amount: { amount: rightCount(scene) * scene.perWord, unit } }),
    cells: scene.slots.map(({ word, state }, index) => {
      const { tone, icon: sign } = STATES[state];
      return word && scene.slots.length <= SLOTS_IN_A_COLUMN
        ? { text: word, tone }
        : { text: index + 1, tone, icon: sign };
    }),
  }),
  flourish({ slots }, cues) {
    if (hasCue(cues, 'pot-win')) return [{ kind: 'confetti' }];
    const latest = slots.findLastIndex(({ state }) => state === 'right');
    return latest >= 0 && hasCue(cues, 'right')
      ? [{ kind: 'sparks', from: slotBox(slots.length, latest) }]
      : [];
  },
};
