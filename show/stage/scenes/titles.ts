import type { MessageValue } from '../../wire/catalogue.ts';
import type { Cover } from '../../wire/stage-view.ts';
import { box, cell, centred } from '../box.ts';
import { label, mark, plate, text } from '../marks.ts';
import { messages } from '../messages.ts';
import { banner, namedPots, type PotNames, purse, rays, slice } from '../parts/plates.ts';
import { hasCue, type Piece, piece } from '../piece.ts';
import type { SceneDefinition, SceneOf } from './definition.ts';

function emblem(top: number, h: number, subtitle: MessageValue): Piece[] {
  const area = centred(top, h * 2.04, h);
  return [
    piece('emblem', area, [mark('logo', area, { small: false })], { enter: 'slam' }),
    banner('subtitle', centred(top + h + 14, 900, 88), subtitle, 'card', { wait: 450 }),
  ];
}

export const titles: SceneDefinition<SceneOf<'titles'>> = {
  podiums: false,
  draw: (_, { view }) => [rays(450), ...emblem(90, 720, view.gameName)],
  strap: (_, { view }) => ({ heading: messages.tonight(), cells: [{ text: view.gameName, tone: 'card' }] }),
  flourish: (_, cues) => (hasCue(cues, 'titles') ? [{ kind: 'searchlights' }] : []),
};

export const idle = (potNames: PotNames): SceneDefinition<SceneOf<'idle'>> => ({
  podiums: false,
  draw({ pots, champion }, { view }) {
    const purses = namedPots(pots, potNames);
    const count = purses.length + (champion ? 1 : 0);
    const place = (i: number) => cell(centred(850, count * 540 - 30, 150), count, count, 30, i);
    const pieces = [
      ...(count ? emblem(70, 630, view.gameName) : emblem(110, 690, view.gameName)),
      ...purses.flatMap(({ key, name, amount }, i) =>
        purse(key, place(i), name, amount, view.unit, 600 + i * 150),
      ),
    ];
    if (!champion) return pieces;
    const area = place(count - 1);
    const marks = [
      plate(area, 'gold'),
      label(slice(area, 15, 42), messages.champion({ wins: champion.wins }), 'gold', 36),
      text(box(area.x + 24, area.y + 57, area.w - 48, 80), champion.name, 'gold', {
        face: 'wide',
        size: 54,
        lines: 2,
      }),
    ];
    return [...pieces, piece('champion', area, marks, { enter: 'flip', wait: 900 })];
  },
  strap: () => null,
});

export const cover = (which: Cover): Piece[] => [
  ...(which === 'closing' ? [rays(450)] : []),
  ...emblem(110, 690, messages[which]()),
];
