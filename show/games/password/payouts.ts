import type { Scope } from '../../engine/game.ts';
import { CONTESTANT } from '../../wire/seating.ts';
import type { Pots } from '../../wire/state.ts';
import { afterAttempt, potsOf, shrunkPrize } from './pots.ts';
import { bonusTeam, type PasswordState, winnings, wordsRight } from './state.ts';

export function payCashword(state: PasswordState, scope: Scope): PasswordState {
  const won = state.round?.kind === 'cashword' && state.round.chart.matches('won');
  const { cashword } = potsOf(state.game.context.rules, scope.book);
  return settlePot(state, scope, 'cashword', won, won ? cashword : 0);
}

export function payAlphabetics(state: PasswordState, scope: Scope): PasswordState {
  if (state.round?.kind !== 'alphabetics') return state;
  const { chart } = state.round;
  const { rules, illegals } = chart.context;
  const won = chart.matches('jackpot');
  const prize = shrunkPrize(rules, potsOf(rules, scope.book).jackpot, illegals);
  return settlePot(state, scope, 'jackpot', won, won ? prize : wordsRight(chart) * rules.perWord);
}

function settlePot(
  state: PasswordState,
  scope: Scope,
  pot: keyof Pots,
  won: boolean,
  paid: number,
): PasswordState {
  const { rules } = state.game.context;
  const team = bonusTeam(state);
  const before = potsOf(rules, scope.book)[pot];
  scope.book = afterAttempt(rules, scope.book, pot, won);
  const after = potsOf(rules, scope.book)[pot];
  return {
    ...state,
    extra: { ...state.extra, [team]: state.extra[team] + paid },
    attempts: [
      ...state.attempts,
      { pot, outcome: won ? 'won' : 'missed', before, after, seat: CONTESTANT[team], paid },
    ],
  };
}

/** A game that nobody won leaves the champion as they were. */
export function crown(state: PasswordState, scope: Scope): PasswordState {
  const { winner, rules } = state.game.context;
  if (!winner) return state;
  const seat = CONTESTANT[winner];
  const before = scope.book.champion?.seat === seat ? scope.book.champion : { wins: 0, total: 0 };
  const run = {
    name: scope.players[seat],
    wins: before.wins + 1,
    total: before.total + winnings(state)[winner],
  };
  const retires = rules.championGames !== null && run.wins >= rules.championGames;
  scope.book = { ...scope.book, champion: retires ? null : { seat, ...run } };
  return { ...state, reign: { ...run, retires } };
}
