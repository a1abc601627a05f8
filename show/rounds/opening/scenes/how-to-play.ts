import { box, cell, centred, inset } from '../../../stage/box.ts';
import { plate, text } from '../../../stage/marks.ts';
import { bug } from '../../../stage/parts/captions.ts';
import { hero } from '../../../stage/parts/hero.ts';
import { endOf, slice } from '../../../stage/parts/plates.ts';
import { piece } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import { messages } from './messages.ts';

export const howToPlay: SceneDefinition<SceneOf<'how-to-play'>> = {
  podiums: false,
  draw({ heading, lines }) {
    const listHeight = Math.min(560, lines.length * 140);
    const frame = centred(455 - listHeight / 2, 1480, listHeight + 250);
    const title = slice(frame, 62, 120, 80);
    const steps = lines.map((line, i) => {
      const area = cell(slice(frame, 196, listHeight, 60), lines.length, 1, 14, i);
      const number = endOf(area, 'a', area.h * 0.66);
      const room = box(number.x + number.w + 28, area.y + 8, area.w - number.w - 80, area.h - 16);
      const marks = [
        plate(area, 'panel', { rim: 3 }),
        plate(number, 'gold', { sunk: true }),
        text(inset(number, 6), i + 1, 'gold', { face: 'wide', size: 46 }),
        text(room, line, 'panel', { face: 'plain', size: 50, lines: 2, align: 'left' }),
      ];
      return piece(`step-${i}`, area, marks, { enter: 'flip', change: 'flip', wait: 380 + i * 160 });
    });
    return [
      ...hero(frame, messages.howToPlay(), 'keyhole').filter(({ key }) => key !== 'rays'),
      bug(),
      piece('title', title, [text(title, heading, 'relief', { face: 'wide', size: 84 })], {
        enter: 'slam',
        wait: 200,
      }),
      ...steps,
    ];
  },
  strap: ({ heading }) => ({ heading: messages.comingUp(), cells: [{ text: heading, tone: 'card' }] }),
};
