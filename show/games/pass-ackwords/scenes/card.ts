import { cell, centred, inset } from '../../../stage/box.ts';
import { inTurn } from '../../../stage/build-up.ts';
import { plate, text } from '../../../stage/marks.ts';
import { answerWon } from '../../../stage/parts/answer-won.ts';
import { CLUE_GRID, CLUES_ON_A_CARD, cluePlate, FEATURE, feature } from '../../../stage/parts/clues.ts';
import { playerAt } from '../../../stage/parts/people.ts';
import { heading } from '../../../stage/parts/plates.ts';
import { hasCue, type Piece, piece, type SceneInput } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf, Strap } from '../../../stage/scenes/definition.ts';
import type { StageView } from '../../../wire/stage-view.ts';
import { messages } from './messages.ts';

type Card = SceneOf<'card'>;

/** A clue longer than this is spelled on two rows. */
const LETTERS_IN_A_ROW = 14;
const CLUES_ON_A_STRAP = 5;

const lettersOf = (clue: string) => [...new Intl.Segmenter().segment(clue)].map(({ segment }) => segment);
const nameAt = (view: StageView, seat: Parameters<typeof playerAt>[1]) => playerAt(view, seat)?.name ?? '';

function spelled(clue: string): Piece[] {
  const letters = lettersOf(clue);
  const rows = letters.length > LETTERS_IN_A_ROW ? 2 : 1;
  const columns = Math.ceil(letters.length / rows);
  const area = centred(FEATURE.y + 6, Math.min(1600, columns * (rows > 1 ? 100 : 156)), FEATURE.h - 12);
  return letters.flatMap((letter, i) => {
    const tile = cell(area, letters.length, columns, 8, i);
    const marks = [
      plate(tile, 'gold', { cut: 14 }),
      text(inset(tile, 8), letter, 'gold', { face: 'wide', size: 100 }),
    ];
    return letter.trim()
      ? [piece(`letter-${i}`, tile, marks, { enter: 'turn', change: 'turn', wait: i * 90 })]
      : [];
  });
}

function featured({ phase, given, spelling, card, winner, number }: Card, view: StageView): Piece[] {
  const latest = given.at(-1);
  const spelt = spelling === null ? undefined : given[spelling];
  if (card)
    return [
      feature(winner ? messages.answerIs() : messages.nobodyGotIt(), card.answer, winner ? 'gold' : 'card'),
    ];
  if (spelt) return spelled(spelt.clue);
  if (phase === 'guess' && latest) {
    const names = { giver: nameAt(view, latest.giver), guesser: nameAt(view, latest.guesser) };
    return [feature(messages.giverToGuesser(names), latest.clue, 'card')];
  }
  if (!view.turn) return [feature(messages.cardIntro(), messages.card({ number }), 'deep')];
  return [
    feature(
      messages.picksFor({ giver: nameAt(view, view.turn.giver) }),
      nameAt(view, view.turn.guesser),
      'deep',
    ),
  ];
}

const unusedClues = ({ given, card }: Card) =>
  card?.clues.filter((clue) => !given.some((gift) => gift.clue === clue)) ?? [];
/** The answer lands first. Then the clues that were never given turn over. */
const turning = (scene: Card) => inTurn(unusedClues(scene), 2100, 450);

/** The given clues in order, each numbered in its giver's colour; then, once it is over, the rest. */
function clues(scene: Card, input: SceneInput): Piece[] {
  const [{ given, card, reviewing }, { view }] = [scene, input];
  const { holds } = turning(scene);
  const unused = unusedClues(scene).filter((clue) => !holds(input, clue));
  const count = reviewing ? given.length : CLUES_ON_A_CARD;
  const columns = reviewing ? Math.ceil(count / 3) : 3;
  const tall = Math.min(550, Math.ceil(count / columns) * 220);
  const grid = reviewing ? centred(436 - tall / 2, columns > 1 ? 1700 : 1100, tall) : CLUE_GRID;
  return Array.from({ length: count }, (_, i) => {
    const area = cell(grid, count, columns, 16, i);
    const gift = given[i];
    const marks = gift
      ? cluePlate(
          area,
          i + 1,
          gift.clue,
          reviewing || card ? 'card' : 'panel',
          playerAt(view, gift.giver)?.team ?? 'gold',
        )
      : cluePlate(area, null, unused[i - given.length] ?? null, 'panel', 'gold');
    return piece(`${reviewing ? 'review' : 'clue'}-${i}`, area, marks, {
      enter: 'flip',
      change: gift ? 'flip' : 'over',
      wait: i * 50,
    });
  });
}

function strap({ number, given, spelling, card }: Card): Strap {
  const title = messages.card({ number });
  const spelt = spelling === null ? undefined : given[spelling];
  if (card) return { heading: title, cells: [{ text: card.answer, tone: 'gold' }] };
  if (spelt) return { heading: title, cells: [{ text: lettersOf(spelt.clue).join(' '), tone: 'gold' }] };
  const shown = given.slice(-CLUES_ON_A_STRAP);
  return {
    heading: title,
    cells: shown.map(({ clue }, i) => ({ text: clue, tone: i === shown.length - 1 ? 'card' : 'panel' })),
  };
}

export const card: SceneDefinition<Card> = {
  podiums: true,
  litTeam: ({ winner }) => winner,
  buildUp: (scene, cues) => (hasCue(cues, 'round-win', 'round-lost') ? turning(scene).times : []),
  chimes: (scene) => turning(scene).times,
  draw(scene, input) {
    const reviewing = scene.reviewing && scene.given.length > 0;
    return [
      ...heading(reviewing ? messages.cluesSoFar() : messages.card({ number: scene.number })),
      ...(reviewing ? [] : featured(scene, input.view)),
      ...clues({ ...scene, reviewing }, input),
    ];
  },
  strap,
  flourish: ({ winner }, cues) =>
    winner && hasCue(cues, 'right', 'round-win') ? answerWon(FEATURE, winner) : [],
};
