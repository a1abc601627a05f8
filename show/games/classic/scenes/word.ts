import { box, cell, centred, inset, middle } from '../../../stage/box.ts';
import { icon, label, plate, text } from '../../../stage/marks.ts';
import type { IconName } from '../../../stage/paint/icon-shapes.ts';
import type { ToneName } from '../../../stage/paint/palette.ts';
import { answerWon } from '../../../stage/parts/answer-won.ts';
import { endOf, heading, slice } from '../../../stage/parts/plates.ts';
import { hasCue, type Piece, piece } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import { messages } from './messages.ts';

type Word = SceneOf<'word'>;

const BOARD = centred(156, 1440, 560);
const PLATE = slice(BOARD, 48, 236, 90);
const TURNS_IN_A_ROW = 10;

const valueNow = ({ turns, turn }: Word) => turns[turn]?.value ?? 0;

/** A turn that is to come has its team's colour, and an arrow that points to them. */
function lookOf({ turns, turn, word, winner }: Word, index: number): { tone: ToneName; icon?: IconName } {
  const team = turns[index]?.team ?? 'a';
  if (index === turn && !word) return { tone: 'gold', icon: team };
  if (index === turn && winner) return { tone: 'gold', icon: 'tick' };
  if (index <= turn) return { tone: 'dim', icon: 'cross' };
  return word ? { tone: 'dim' } : { tone: team, icon: team };
}

function turnPieces(scene: Word): Piece[] {
  const count = scene.turns.length;
  const columns = count > TURNS_IN_A_ROW ? Math.ceil(count / 2) : count;
  const row = centred(BOARD.y + 322, Math.min(1330, columns * 170), 190);
  return scene.turns.map(({ value }, index) => {
    const area = cell(row, count, columns, 10, index);
    const { tone, icon: sign } = lookOf(scene, index);
    const side = area.h * 0.22;
    const marks = [
      plate(area, tone, { lit: tone === 'gold' }),
      text(slice(area, area.h * 0.1, area.h * 0.54, 12), value, tone, { face: 'wide', size: area.h * 0.36 }),
      !!sign && icon(box(middle(area).x - side / 2, area.y + area.h * 0.66, side, side), sign, tone),
    ];
    return piece(`turn-${index}`, area, marks, { enter: 'turn', change: 'turn', wait: 220 + index * 45 });
  });
}

function wordPiece(scene: Word): Piece {
  const { word, winner } = scene;
  const tone = winner ? 'gold' : word ? 'card' : 'deep';
  const above = word ? messages.passwordWas() : messages.forPoints({ points: valueNow(scene) });
  const room = slice(PLATE, 72, 144, word ? 50 : 200);
  const marks = [
    plate(PLATE, tone, { lit: !!winner, rim: 6, cut: 36 }),
    label(slice(PLATE, 18, 54, 60), above, tone, 48),
    word
      ? text(room, word, tone, { face: 'wide', size: 118, lines: 2 })
      : text(room, messages.secret(), 'metal', { face: 'wide', size: 104 }),
    ...(word
      ? []
      : (['a', 'b'] as const).map((side) => icon(endOf(inset(PLATE, 50), side, 96), 'keyhole', 'metal'))),
  ];
  return piece('word', PLATE, marks, { enter: 'flip', change: winner ? 'land' : 'flip', wait: 120 });
}

export const word: SceneDefinition<Word> = {
  podiums: true,
  litTeam: ({ winner }) => winner,
  draw: (scene) => [
    ...heading(messages.word({ number: scene.number })),
    piece('board', BOARD, [plate(BOARD, 'board', { marquee: true })], { enter: 'open' }),
    wordPiece(scene),
    ...turnPieces(scene),
  ],
  strap(scene) {
    const { number, word, winner, turns, turn } = scene;
    const title =
      word && !winner
        ? messages.word({ number })
        : messages.wordForPoints({ number, points: valueNow(scene) });
    if (word) return { heading: title, cells: [{ text: word, tone: winner ? 'gold' : 'card' }] };
    const cells = turns.map(({ value }, index) => ({ text: value, tone: lookOf(scene, index).tone }));
    const from = turn - (turn % TURNS_IN_A_ROW);
    return { heading: title, cells: cells.slice(from, from + TURNS_IN_A_ROW) };
  },
  flourish: ({ winner }, cues) => (winner && hasCue(cues, 'round-win') ? answerWon(PLATE, winner) : []),
};
