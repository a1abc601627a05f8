import type { StageView } from '../../wire/stage-view.ts';
import type { TypedLine, Verdict } from '../../wire/typed.ts';
import { type Box, box, cell, centred } from '../box.ts';
import { icon, plate, text } from '../marks.ts';
import { messages } from '../messages.ts';
import type { IconName } from '../paint/icon-shapes.ts';
import type { ToneName } from '../paint/palette.ts';
import { type Piece, piece } from '../piece.ts';
import { playerAt } from './people.ts';
import { endOf } from './plates.ts';

/** More than this could not be read from the back. */
const MOST_LETTERS = 32;
/** Between the podiums. The earlier turn is where a ruling appears, and gives way to it. */
const LATEST = centred(884, 660, 80);
const EARLIER = centred(820, 580, 56);

const RULED: Record<Verdict, [ToneName, IconName]> = {
  right: ['good', 'tick'],
  wrong: ['bad', 'cross'],
  close: ['gold', 'near'],
  illegal: ['bad', 'barred'],
};

function wordsOf({ text: typed }: TypedLine) {
  if (typed === null) return messages.clueWithheld();
  const letters = [...typed.toUpperCase()];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : letters.join('');
}

/** A clue has its team's colour and the giver's sign. A guess has the guesser's, until it is ruled on. */
function linePiece(view: StageView, line: TypedLine, area: Box, key: string, good: ToneName): Piece {
  const team = playerAt(view, line.seat)?.team ?? 'a';
  const open: [ToneName, IconName] =
    line.text === null ? ['panel', 'barred'] : line.kind === 'clue' ? [team, 'speech'] : ['card', 'keyhole'];
  const [ruled, sign] = line.ruling ? RULED[line.ruling] : open;
  const tone = ruled === 'good' ? good : ruled;
  const room = box(area.x + area.h * 0.7, area.y + 5, area.w - area.h * 0.7 - 14, area.h - 10);
  const marks = [
    plate(area, tone, { rim: 3 }),
    icon(endOf(area, 'a', area.h * 0.42, area.h * 0.2), sign, tone),
    text(room, wordsOf(line), tone, { size: area.h * 0.7, lines: 2, breaks: true }),
  ];
  return piece(`typed-${key}`, area, marks, { enter: 'flip', change: 'flip' });
}

/** Each guess goes beside the clue before it. */
function turnsOf(lines: TypedLine[]): TypedLine[][] {
  const turns: TypedLine[][] = [];
  for (const line of lines) {
    const last = turns.at(-1);
    if (line.kind === 'guess' && last?.length === 1 && last[0]?.kind === 'clue' && !last[0].ruling)
      last.push(line);
    else turns.push([line]);
  }
  return turns;
}

export function typedTrail(view: StageView, withEarlier: boolean): Piece[] {
  const turns = turnsOf(view.typed ?? []).reverse();
  return (withEarlier ? [LATEST, EARLIER] : [LATEST]).flatMap((row, age) =>
    (turns[age] ?? []).map((line, place, { length }) =>
      linePiece(view, line, cell(row, length, length, 8, place), `${age}-${place}-of-${length}`, 'good'),
    ),
  );
}

/** The latest lines from the left of a strip, and what is left of it. Green would be keyed out. */
export function typedStrip(view: StageView, strip: Box, withRest: boolean): { pieces: Piece[]; rest: Box } {
  const lines = (view.typed ?? []).slice(withRest ? -2 : -4);
  const used = withRest ? (strip.w / 4) * lines.length : strip.w;
  const row = { ...strip, w: withRest ? used - 6 : used };
  return {
    pieces: lines.map((line, place, { length }) =>
      linePiece(view, line, cell(row, length, length, 6, place), `${place}-in-${length}-${used}`, 'card'),
    ),
    rest: { ...strip, x: strip.x + used, w: strip.w - used },
  };
}
