import { roundOf } from '../../../engine/chart.ts';
import type { Presenter } from '../../../engine/presenter.ts';
import { messages as opening } from '../../../rounds/opening/messages.ts';
import { inTossUp } from '../../../rounds/opening/opening.ts';
import { openingChart } from '../../../rounds/opening/opening-chart.ts';
import { presentOpening, tossUpCall } from '../../../rounds/opening/presenter.ts';
import { teamOf } from '../../../wire/seating.ts';
import type { Turn } from '../../../wire/terms.ts';
import { alphabeticsChart } from '../charts/alphabetics-chart.ts';
import { cashwordChart } from '../charts/cashword-chart.ts';
import { puzzleChart } from '../charts/puzzle-chart.ts';
import { messages as m } from '../messages.ts';
import { bonusTurn, type PasswordState, puzzlePairs } from '../state.ts';
import { presentAlphabetics, publicRows, secretRows } from './alphabetics.ts';
import { boardLines } from './board-lines.ts';
import { presentCashword } from './cashword.ts';
import { puzzleCard } from './how-to-play.ts';
import { presentLink, swapCall } from './links.ts';
import { playAlongWith, presentPuzzle } from './puzzle.ts';

const SPARES = { cashword: m.spareCashword, alphabetics: m.tenSpares, 'toss-up': opening.spareCard };

function pairsInPlay(state: PasswordState): Turn[] {
  const { game } = state;
  if (game.status === 'done' || game.hasTag('swap') || inTossUp(roundOf(state, openingChart))) return [];
  return game.hasTag('bonus') ? [bonusTurn(state)] : Object.values(puzzlePairs(state));
}

export const passwordPresenter: Presenter<PasswordState> = {
  present(state, moment) {
    const [welcome, puzzle] = [roundOf(state, openingChart), roundOf(state, puzzleChart)];
    const [cashword, alphabetics] = [roundOf(state, cashwordChart), roundOf(state, alphabeticsChart)];
    if (puzzle) return presentPuzzle(state, puzzle, moment);
    if (cashword) return presentCashword(state, cashword, moment);
    if (alphabetics) return presentAlphabetics(state, alphabetics, moment);
    if (!welcome) return presentLink(state, moment);
    const howToPlay = puzzleCard(state.game.context.rules, moment);
    return presentOpening(welcome, moment, { howToPlay, firstUp: m.round({ round: 1 }) });
  },

  roles(state, { status: { word, awaiting, segment }, players }) {
    const wall = roundOf(state, alphabeticsChart);
    const giving = wall
      ? wall.status === 'active'
      : segment !== 'toss-up' && (awaiting === 'guess' || awaiting === 'option');
    const label = segment === 'cashword' ? m.theCashwordIs() : m.thePasswordIs();
    const pairs = pairsInPlay(state);
    return {
      givers: pairs.map((pair) => pair.giver),
      guessers: pairs.map((pair) => pair.guesser),
      secret: giving && word ? { label, word, rows: wall ? secretRows(wall) : [] } : null,
      publicRows: wall ? publicRows(wall) : [],
      teamOf: (seat) => teamOf(seat, state.game.context.swapped),
      between: (seat) =>
        state.game.hasTag('swap') ? swapCall(players, seat) : tossUpCall(roundOf(state, openingChart), seat),
    };
  },

  call({ status: { awaiting, turn }, players }, seat) {
    if (!turn || seat === turn.guesser)
      return awaiting === 'solve' ? [m.nameThePuzzle(), m.oneTry()] : undefined;
    return awaiting === 'option'
      ? [m.yourChoice(), m.explainChoice()]
      : [m.yourClue(), m.oneWordFor({ guesser: players[turn.guesser] })];
  },

  playAlong(state) {
    const puzzle = roundOf(state, puzzleChart);
    return puzzle && playAlongWith(puzzle);
  },

  boardLines,
  lineup: ({ game }) => ({ swapped: game.context.swapped, goal: game.context.rules.goal }),
  spareAll: (segment) => (SPARES[segment as keyof typeof SPARES] ?? m.sparePuzzle)(),
  target: ({ awaiting }) => (awaiting === 'solve' ? 'the puzzle' : undefined),
};
