import type { Book, Scope } from '../../engine/game.ts';
import type { TimedWordsOutput } from '../../rounds/timed-words/timed-words-chart.ts';
import { MAX_MONEY } from '../../wire/commands.ts';
import { formatMoney } from '../../wire/money.ts';
import { CONTESTANT } from '../../wire/seating.ts';
import type { Pots } from '../../wire/state.ts';
import type { PasswordRules } from './rules.ts';
import { bonusTeam, type PasswordState, winnings } from './state.ts';

type Pot = 'cashword' | 'jackpot';

export function potsOf(rules: PasswordRules, { pots }: Book): Record<Pot, number> {
  return { cashword: pots.cashword ?? rules.cashwordStart, jackpot: pots.jackpot ?? rules.jackpotStart };
}

/** The pots that these rules play for. */
export function potsInPlay(rules: PasswordRules, book: Book): Pots {
  const { cashword, jackpot } = potsOf(rules, book);
  return { ...(rules.cashwordAfter !== null && { cashword }), ...(rules.alphabetics && { jackpot }) };
}

/** A team that can earn more with nine words than with ten has a reason to miss one. */
export function cautions(rules: PasswordRules, book: Book): string[] {
  const [least, nine] = [Math.min(rules.jackpotStart, potsOf(rules, book).jackpot), 9 * rules.perWord];
  const [jackpot, words] = [least, nine].map((amount) => formatMoney(amount, rules.unit));
  return rules.alphabetics && least < nine
    ? [`All ten words would pay less than nine: a jackpot of ${jackpot}, against ${words}.`]
    : [];
}

/** What all ten words pay after some illegal clues, where those shrink the prize. */
export function shrunkPrize(rules: PasswordRules, jackpot: number, illegals: number): number {
  const fall = { forfeit: 0, amount: rules.prizeFall, percent: (jackpot * rules.prizeFall) / 100 };
  return Math.max(0, Math.round(jackpot - illegals * fall[rules.alphabeticsPenalty]));
}

export function payCashword(state: PasswordState, scope: Scope, { won }: { won: boolean }): PasswordState {
  const { cashword } = potsOf(state.game.context.rules, scope.book);
  return settlePot(state, scope, 'cashword', won, won && !scope.prizes.cashword ? cashword : 0);
}

export function payAlphabetics(
  state: PasswordState,
  scope: Scope,
  { allRight, right, illegals }: TimedWordsOutput,
): PasswordState {
  const { rules } = state.game.context;
  const prize = shrunkPrize(rules, potsOf(rules, scope.book).jackpot, illegals);
  return settlePot(
    state,
    scope,
    'jackpot',
    allRight,
    allRight && !scope.prizes.jackpot ? prize : right * rules.perWord,
  );
}

function grown(rules: PasswordRules, pot: Pot, value: number): number {
  const growth = pot === 'cashword' ? rules.cashwordGrowth : rules.jackpotGrowth;
  const cap = (pot === 'jackpot' ? rules.jackpotCap : null) ?? MAX_MONEY;
  // A pot that the host has set above the cap stays there.
  return Math.max(value, Math.min(value + growth, cap));
}

/** A won pot goes back to its opening value, and a missed one grows. */
function settlePot(state: PasswordState, scope: Scope, pot: Pot, won: boolean, paid: number): PasswordState {
  const { rules } = state.game.context;
  const team = bonusTeam(state);
  const before = potsOf(rules, scope.book)[pot];
  const prize = scope.prizes[pot];

  if (!prize)
    scope.book = {
      ...scope.book,
      pots: { ...scope.book.pots, [pot]: won ? null : grown(rules, pot, before) },
    };
  const after = potsOf(rules, scope.book)[pot];
  return {
    ...state,
    extra: { ...state.extra, [team]: state.extra[team] + paid },
    attempts: [
      ...state.attempts,
      {
        pot,
        outcome: won ? 'won' : 'missed',
        before,
        after,
        seat: CONTESTANT[team],
        paid,
        ...(prize && { prize }),
      },
    ],
  };
}

/** A game that nobody won leaves the champion as they were. */
export function crown(state: PasswordState, scope: Scope): PasswordState {
  const { winner, rules } = state.game.context;
  if (!winner || !rules.champions) return state;
  const seat = CONTESTANT[winner];
  const before = scope.book.champion?.seat === seat ? scope.book.champion : { wins: 0, total: 0 };
  const run = { wins: before.wins + 1, total: before.total + winnings(state)[winner] };
  const retires = rules.championGames !== null && run.wins >= rules.championGames;
  scope.book = {
    ...scope.book,
    champion: retires
      ? null
      : { ...before, person: scope.people[seat], seat, name: scope.players[seat], ...run },
  };
  return { ...state, reign: { ...run, retires } };
}
