import type { Presenter } from '../../../engine/presenter.ts';
import { presentOpening } from '../../../rounds/opening/presenter.ts';
import type { Secret } from '../../../wire/seat-view.ts';
import { teamOf } from '../../../wire/seating.ts';
import type { Turn } from '../../../wire/terms.ts';
import { bonusTurn, type PasswordState, puzzlePairs } from '../state.ts';
import { presentAlphabetics, publicRows, secretRows } from './alphabetics.ts';
import { presentCashword } from './cashword.ts';
import { puzzleCard } from './how-to-play.ts';
import { presentLink } from './links.ts';
import { presentPuzzle } from './puzzle.ts';

function pairsInPlay(state: PasswordState): Turn[] {
  const { game, round } = state;
  if (
    game.status === 'done' ||
    game.matches('swap') ||
    (round?.kind === 'opening' && round.chart.matches('tossUp'))
  )
    return [];
  const bonus = (['cashword', 'winner', 'alphabetics'] as const).some((name) => game.matches(name));
  return bonus ? [bonusTurn(state)] : Object.values(puzzlePairs(state));
}

export const passwordPresenter: Presenter<PasswordState> = {
  present(state, moment) {
    const { round, game } = state;
    switch (round?.kind) {
      case 'opening':
        return presentOpening(round.chart, moment, {
          howToPlay: puzzleCard(game.context.rules, moment),
          firstUp: 'Round 1',
        });
      case 'puzzle':
        return presentPuzzle(state, round.chart, moment);
      case 'cashword':
        return presentCashword(state, round.chart, moment);
      case 'alphabetics':
        return presentAlphabetics(state, round.chart, moment);
      default:
        return presentLink(state, moment);
    }
  },

  roles(state, { status: { word, awaiting, segment } }) {
    const wall = state.round?.kind === 'alphabetics' ? state.round.chart : null;
    const giving = wall
      ? wall.status === 'active'
      : segment !== 'toss-up' && (awaiting === 'guess' || awaiting === 'option');
    const label = segment === 'cashword' ? 'The Cashword is' : 'The password is';
    const secret: Secret | null = giving && word ? { label, word, rows: wall ? secretRows(wall) : [] } : null;
    const pairs = pairsInPlay(state);
    return {
      givers: pairs.map((pair) => pair.giver),
      guessers: pairs.map((pair) => pair.guesser),
      secret,
      publicRows: wall ? publicRows(wall) : [],
      teamOf: (seat) => teamOf(seat, state.game.context.swapped),
    };
  },

  lineup: ({ game }) => ({ swapped: game.context.swapped, goal: game.context.rules.goal }),
};
