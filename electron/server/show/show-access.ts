import { ofKind } from '../../../show/engine/deal.ts';
import { namedBooks } from '../../../show/evening/corrections.ts';
import { progressOf, upcoming } from '../../../show/evening/dealing.ts';
import { needsLeft } from '../../../show/evening/plan/pace.ts';
import { namedSeasons } from '../../../show/evening/plan/season.ts';
import { answersShown } from '../../../show/evening/questions.ts';
import { withPeople } from '../../../show/evening/standings.ts';
import { inPlay } from '../../../show/evening/state.ts';
import { seasonTables } from '../../../show/evening/views/boards.ts';
import { GAMES } from '../../../show/games/definitions.ts';
import { byKind } from '../../../show/games/material.ts';
import type { ShowAccess } from '../parts.ts';
import type { Publisher } from './publisher.ts';
import type { Shows } from './shows.ts';

const CHARTS = [...new Set(GAMES.flatMap((game) => game.charts))];

export function showAccess(shows: Shows, publisher: Publisher): ShowAccess {
  const { journal, interruption } = shows.real;
  let quiz = { state: interruption.state, snapshot: interruption.game.snapshot(interruption.state) };
  return {
    state: () => publisher.state(),
    view: (screen) => publisher.view(screen),
    order: () => shows.current.order,
    drawn: () => (inPlay(shows.current.state) ? shows.current.state.table?.drawn : undefined),
    question: () => publisher.question,
    answersShown: () => answersShown(shows.current.state),
    covered: () => publisher.holds.cover !== null,
    played: () => journal.state.ledger.played,
    tonight: () => journal.state.ledger.tonight ?? undefined,
    books: () => namedBooks(journal.state.ledger),
    records: async () =>
      (await journal.history()).map((record) => withPeople(record, journal.state.ledger.people)),
    seasons: () => seasonTables(journal.state.ledger),
    namedSeasons() {
      const { seasons = [], evening, people } = journal.state.ledger;
      return namedSeasons(seasons, evening, people);
    },
    timedLog: (id) => journal.logOf(id),
    interruptionLog: () => interruption.journal.current.log,
    checked: () => shows.check(),
    queues: () => shows.real.world.dealer.supply().queues,

    buzzing() {
      const show = shows.current;
      const undone = interruption.on ? interruption.journal.toRedo?.step.command : undefined;
      const ruledOn = undone?.type === 'right' || undone?.type === 'wrong' ? String(undone.player) : null;
      return { job: show.buzzJob, revision: show.journal.revision, undoneRulingOn: ruledOn };
    },

    rules() {
      const { state, world, order } = shows.current;
      return (inPlay(state) && state.table?.rules) || world.rulesFor(order.next.format);
    },

    eveningNeeds() {
      const { state, world } = shows.current;
      return state.ledger.evening ? needsLeft(state.ledger.evening, world.rulesFor) : null;
    },

    charts() {
      const { table } = shows.current.state;
      const { state, game } = interruption;
      // The inspector takes a new snapshot for a move.
      if (quiz.state !== state) quiz = { state, snapshot: game.snapshot(state) };
      const running = [...(table?.game.running(table.charts) ?? []), quiz.snapshot];
      return [...CHARTS, game.chart].map((machine) => ({
        machine,
        snapshot: running.find((chart) => chart.machine === machine) ?? null,
      }));
    },

    upcoming: (count) => upcoming(shows.current.state, shows.current.world, count),
    renumber: () => shows.current.world.dealer.renumber(),

    nextUp(count) {
      const { state, world } = shows.real;
      const progress = progressOf(state, world);
      const more = world.dealer.preview(progress);
      return byKind((kind) => [...ofKind(progress.hand, kind), ...more[kind]].slice(0, count));
    },
  };
}
