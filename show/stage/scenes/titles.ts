import type { Cover } from '../../wire/stage-view.ts';
import { box, cell, centred } from '../box.ts';
import { label, mark, plate, text } from '../marks.ts';
import { counted } from '../parts/people.ts';
import { banner, potsOf, purse, rays, slice } from '../parts/plates.ts';
import { hasCue, type Piece, piece } from '../piece.ts';
import type { SceneOf, Script } from './script.ts';

function emblem(top: number, h: number, subtitle: string): Piece[] {
  const area = centred(top, h * 2.04, h);
  return [
    piece('emblem', area, [mark('logo', area, { small: false })], { enter: 'slam' }),
    banner('subtitle', centred(top + h + 14, 900, 88), subtitle, 'card', { wait: 450 }),
  ];
}

export const titles: Script<SceneOf<'titles'>> = {
  podiums: false,
  draw: (_, { view }) => [rays(450), ...emblem(90, 720, view.gameName)],
  strap: (_, { view }) => ({ heading: 'Tonight', cells: [{ text: view.gameName, tone: 'card' }] }),
  flourish: (_, cues) => (hasCue(cues, 'titles') ? [{ kind: 'searchlights' }] : []),
};

export const idle: Script<SceneOf<'idle'>> = {
  podiums: false,
  draw({ pots, champion }, { view }) {
    const purses = potsOf(pots);
    const count = purses.length + (champion ? 1 : 0);
    const place = (i: number) => cell(centred(850, count * 540 - 30, 150), count, count, 30, i);
    const pieces = [
      ...(count ? emblem(70, 630, view.gameName) : emblem(110, 690, view.gameName)),
      ...purses.flatMap(({ name, amount }, i) =>
        purse(name, place(i), name, amount, view.unit, 600 + i * 150),
      ),
    ];
    if (!champion) return pieces;
    const area = place(count - 1);
    const marks = [
      plate(area, 'gold'),
      label(slice(area, 15, 42), `Champion · ${counted(champion.wins, 'win')}`, 'gold', 36),
      text(box(area.x + 24, area.y + 57, area.w - 48, 80), champion.name, 'gold', {
        face: 'wide',
        size: 54,
        lines: 2,
      }),
    ];
    return [...pieces, piece('champion', area, marks, { enter: 'flip', wait: 900 })];
  },
  strap: () => null,
};

export const COVER_WORDS: Record<Cover, string> = {
  holding: 'We’ll be right back',
  closing: 'Thank you and good night',
};

export const cover = (which: Cover): Piece[] => [
  ...(which === 'closing' ? [rays(450)] : []),
  ...emblem(110, 690, COVER_WORDS[which]),
];
