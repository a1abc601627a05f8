import { Refusal } from '../wire/refusal.ts';
import type { GameRecord } from '../wire/results.ts';
import { CONTESTANT } from '../wire/seating.ts';
import { type ByTeam, TEAMS } from '../wire/terms.ts';
import { asPlayedIn } from './books.ts';
import { bookInGame, bookOf, type Ledger, type ShowState, type Table, withBook } from './state.ts';

type Score = ByTeam<number>;

/** Whether a correction can still take the announced win away. A bonus round that was fairly reached is not given up. */
export function winIsOpen({ game, charts, beforeWin, wonByCorrection }: Table): boolean {
  const stage = game.winStage(charts);
  return beforeWin !== null && (stage === 'announced' || (stage === 'bonus' && wonByCorrection));
}

/** The table as it was before the win was announced, if this score takes that win away. */
export function tableBeforeWin({ winner }: GameRecord, table: Table, score: Score): Table | null {
  const { goal } = table.game.presenter.lineup(table.charts);
  const { beforeWin, hand } = table;
  return beforeWin && winner && score[winner] < goal && winIsOpen(table) ? { ...beforeWin, hand } : null;
}

/** Corrects the score of a game whose result stands. The winnings and the champion's total follow. */
export function withFinalScore(ledger: Ledger, record: GameRecord, table: Table, score: Score): ShowState {
  const { game } = table;
  const { goal } = game.presenter.lineup(table.charts);
  if (TEAMS.some((team) => team !== record.winner && score[team] >= goal)) {
    throw new Refusal(
      409,
      winIsOpen(table)
        ? 'Only one contestant can be at the goal.'
        : 'That score would change who won, and it is too late for that. Undo back to the slip.',
    );
  }
  const charts = game.rescore(table.charts, score);
  const { winnings } = game.status(charts, bookInGame(ledger, record));
  const gain = record.winner ? winnings[record.winner] - record.winnings[record.winner] : 0;
  const reign = record.reign && { ...record.reign, total: record.reign.total + gain };
  return {
    ledger: withGain(ledger, record, gain),
    record: { ...record, score, winnings, reign },
    table: { ...table, charts },
  };
}

function withGain(ledger: Ledger, { format, unit, people, winner, reign }: GameRecord, gain: number): Ledger {
  const kept = bookOf(ledger, format);
  // If the total is not as this game left it under either name, the run is another one.
  const book = [asPlayedIn(kept, unit), kept].find(({ champion }) => champion?.total === reign?.total);
  const champion = book?.champion;
  if (!winner || !champion || champion.person !== people[CONTESTANT[winner]]) return ledger;
  return withBook(ledger, format, { ...book, champion: { ...champion, total: champion.total + gain } });
}
