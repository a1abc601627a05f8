import type { MessageValue } from '../../wire/catalogue.ts';
import { NO_PRODUCTION } from '../../wire/production.ts';
import type { Cover } from '../../wire/stage-view.ts';
import { type Box, box, cell, centred, inset, TITLE_SAFE } from '../box.ts';
import { onBeat, reached } from '../build-up.ts';
import { label, mark, plate, text } from '../marks.ts';
import { messages } from '../messages.ts';
import { banner, namedPots, type PotNames, purse, rays, slice } from '../parts/plates.ts';
import { hasCue, type Piece, piece, type SceneInput } from '../piece.ts';
import type { SceneDefinition, SceneOf, StrapCell } from './definition.ts';

function emblem(top: number, h: number, subtitle: MessageValue): [Piece, Piece] {
  const area = centred(top, TITLE_SAFE.w, h);
  return [
    piece('emblem', area, [mark('logo', area, { small: false })], { enter: 'slam' }),
    banner('subtitle', centred(top + h + 14, 900, 88), subtitle, 'card', { wait: 450 }),
  ];
}

const creditsOf = ({ production = NO_PRODUCTION }: SceneInput) => production.credits;

/** On the fanfare's chords. A client has the first two to themselves. */
function timesFor(input: SceneInput) {
  const start = creditsOf(input).client ? 8 : 0;
  return { emblem: onBeat(start), subtitle: onBeat(start + 2), credits: onBeat(start + 8) };
}

function presents(client: string, alone: boolean): Piece {
  const words = messages.clientPresents({ client });
  if (!alone) return banner('client', centred(58, 960, 72), words, 'deep', { enter: 'drop', wait: 300 });
  const area = centred(330, 1440, 300);
  const marks = [
    plate(area, 'board', { marquee: true }),
    text(inset(area, 70, 50), words, 'relief', { face: 'wide', size: 92, lines: 2 }),
  ];
  return piece('client-alone', area, marks, { enter: 'open', leave: 'flip' });
}

function credit(area: Box, heading: MessageValue, words: string, order: number): Piece {
  const room = heading ? slice(area, 40, 52) : inset(area, 24, 12);
  const marks = [
    plate(area, 'panel', { rim: 3 }),
    !!heading && label(slice(area, 10, 32), heading, 'accent', 28),
    text(room, words, 'panel', { face: 'wide', size: 40, lines: heading ? 1 : 2 }),
  ];
  return piece(`credit-${order}`, area, marks, { enter: 'rise', wait: order * 200 });
}

export const titles: SceneDefinition<SceneOf<'titles'>> = {
  podiums: false,
  buildUp: (_, cues, input) => (hasCue(cues, 'titles') ? Object.values(timesFor(input)) : []),
  draw(_, input) {
    const { host, client, date } = creditsOf(input);
    const at = timesFor(input);
    if (!reached(input, at.emblem)) return [rays(450), presents(client, true)];
    const lines = (
      [
        [messages.yourHost(), host],
        ['', date],
      ] as const
    ).filter(([, words]) => words);
    const top = client ? 146 : 90;
    const [logo, subtitle] = emblem(top, (lines.length ? 790 : 810) - top, input.view.gameName);
    const row = centred(914, lines.length * 640 - 24, 104);
    const credits = lines.map(([heading, words], i) =>
      credit(cell(row, lines.length, lines.length, 24, i), heading, words, i),
    );
    return [
      rays(450),
      logo,
      ...(client ? [presents(client, false)] : []),
      ...(reached(input, at.subtitle) ? [subtitle] : []),
      ...(reached(input, at.credits) ? credits : []),
    ];
  },
  strap(_, input) {
    const { host, client, date } = creditsOf(input);
    const hosted: StrapCell[] = host ? [{ text: host, note: messages.yourHost(), tone: 'panel' }] : [];
    return {
      heading: client ? messages.clientPresents({ client }) : messages.tonight(),
      cells: [{ text: input.view.gameName, note: date, tone: 'card' }, ...hosted],
    };
  },
  flourish: (_, cues, input) =>
    hasCue(cues, 'titles') ? [{ kind: 'searchlights', wait: timesFor(input).emblem }] : [],
};

export const idle = (potNames: PotNames): SceneDefinition<SceneOf<'idle'>> => ({
  podiums: false,
  draw({ pots, champion }, input) {
    const { view } = input;
    const purses = namedPots(input, pots, potNames);
    const count = purses.length + (champion ? 1 : 0);
    const place = (i: number) => cell(centred(850, count * 540 - 30, 150), count, count, 30, i);
    const pieces = [
      ...(count ? emblem(70, 630, view.gameName) : emblem(110, 690, view.gameName)),
      ...purses.flatMap(({ key, name, stake }, i) => purse(key, place(i), name, stake, 600 + i * 150)),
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
