import type { MessageValue } from '../../wire/catalogue.ts';
import type { Picture, StageView } from '../../wire/stage-view.ts';
import { type Box, box, centred, inset } from '../box.ts';
import { label, mark, plate, text } from '../marks.ts';
import { messages } from '../messages.ts';
import type { IconName } from '../paint/icon-shapes.ts';
import type { ToneName } from '../paint/palette.ts';
import { type Move, type Piece, piece, type SceneInput } from '../piece.ts';
import { tag } from './plates.ts';
import { typedTrail } from './typed.ts';

interface Verdict {
  words: MessageValue;
  tone: ToneName;
  sign: IconName;
  /** It takes the whole of the room that it is given. */
  wide?: boolean;
}

const VERDICTS: Record<NonNullable<Picture['ruling']> | 'armed', Verdict> = {
  right: { words: messages.right(), tone: 'good', sign: 'tick' },
  wrong: { words: messages.wrong(), tone: 'bad', sign: 'cross' },
  close: { words: messages.close(), tone: 'gold', sign: 'near' },
  illegal: { words: messages.illegal(), tone: 'bad', sign: 'barred', wide: true },
  pass: { words: messages.pass(), tone: 'card', sign: 'onward' },
  'time-up': { words: messages.timeUp(), tone: 'bad', sign: 'timer' },
  armed: { words: messages.buzzersOpen(), tone: 'gold', sign: 'bolt', wide: true },
};

/** What has just happened, or failing that, that the buzzers are open. */
export function verdict({ view, race }: SceneInput, area: Box, good: ToneName = 'good'): Piece[] {
  if (!view.ruling && !race?.armed) return [];
  const name = view.ruling ?? 'armed';
  const { words, tone, sign, wide } = VERDICTS[name];
  const narrowed = inset(area, wide ? 0 : area.w * 0.17, 0);
  const marks = tag(narrowed, words, tone === 'good' ? good : tone, sign);
  return [
    piece(`verdict-${name}`, narrowed, marks, { enter: 'pop', change: 'pop', revision: view.revision }),
  ];
}

/** "The password is…", for the stream's viewers. */
export function homeWord(
  { homeWord: word }: StageView,
  heading: MessageValue | undefined,
  area: Box,
): Piece[] {
  if (!word || !heading) return [];
  const split = area.w * 0.38;
  const marks = [
    plate(area, 'gold'),
    label(box(area.x + 20, area.y + 6, split - 26, area.h - 12), heading, 'gold', 30),
    text(box(area.x + split, area.y + 5, area.w - split - 18, area.h - 10), word, 'gold', {
      face: 'wide',
      size: 40,
      lines: 2,
    }),
  ];
  return [piece('home-word', area, marks, { enter: 'flip', change: 'flip' })];
}

/** The caption where it has room for only one line. */
export function captionLine({ caption: words }: StageView, area: Box): Piece[] {
  const line = text(inset(area, 20, 4), words, 'panel', { face: 'plain', size: 34, lines: 2 });
  return [piece('caption', area, [plate(area, 'panel', { rim: 3 }), line], { enter: 'open' })];
}

/** Between the podiums. */
export function caption(input: SceneInput, homeWordLabel: MessageValue | undefined): Piece[] {
  const { view } = input;
  const ruling = verdict(input, centred(806, 440, 72));
  if (view.typed) {
    const foot = centred(970, 640, 56);
    const told = homeWord(view, homeWordLabel, foot);
    return [
      ...typedTrail(view, !ruling.length),
      ...ruling,
      ...(told.length ? told : captionLine(view, foot)),
    ];
  }
  const area = view.homeWord ? centred(882, 640, 74) : centred(890, 640, 124);
  const line = text(inset(area, 26, 8), view.caption, 'panel', { face: 'plain', size: 52, lines: 3 });
  return [
    ...(view.caption ? [piece('caption', area, [plate(area, 'panel'), line], { enter: 'rise' })] : []),
    ...ruling,
    ...homeWord(view, homeWordLabel, centred(962, 640, 64)),
  ];
}

/** States that the room must not mistake for the show itself. */
export function warnings({ rehearsal, paused, clock }: StageView, top: number): Piece[] {
  const shown = [
    ...(rehearsal ? [[messages.rehearsal(), 'bad', 'barred'] as const] : []),
    ...(paused ? [[clock ? messages.clockHeld() : messages.paused(), 'gold', 'held'] as const] : []),
  ];
  return shown.map(([words, tone, sign], i) => {
    const area = box(1554, top + i * 56, 270, 50);
    return piece(`warning-${sign}`, area, tag(area, words, tone, sign));
  });
}

/** Small, and out at the edge: it is for the crew. */
export function noLink({ linkLost }: SceneInput): Piece[] {
  const area = box(1664, 12, 160, 36);
  return linkLost ? [piece('no-link', area, tag(area, messages.noLink(), 'panel', 'swap'))] : [];
}

export function bug(area = box(96, 58, 360, 76), enter: Move = 'fade'): Piece {
  return piece('bug', area, [mark('logo', area, { small: true })], { enter });
}
