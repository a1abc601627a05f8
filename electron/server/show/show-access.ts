import { deal, ofKind } from '../../../show/engine/deal.ts';
import { buzzJobOf, inPlay } from '../../../show/engine/state.ts';
import { GAMES } from '../../../show/games/definitions.ts';
import { KINDS } from '../../../show/games/material.ts';
import { itemKey, type Queues } from '../../../show/wire/material.ts';
import type { ShowAccess } from '../parts.ts';
import type { Publisher } from './publisher.ts';
import type { Shows } from './shows.ts';

const CHARTS = [...new Set(Object.values(GAMES).flatMap(({ game }) => game.charts))];

export function showAccess(shows: Shows, publisher: Publisher): ShowAccess {
  return {
    state: () => publisher.state(),
    view: (screen) => publisher.view(screen),
    buzzJob: () => buzzJobOf(shows.current.state),
    covered: () => publisher.holds.cover !== null,
    played: () => shows.real.state.ledger.played,
    books: () => shows.real.state.ledger.books,
    records: () => shows.real.journal.records(),
    timedLog: (id) => shows.real.journal.logOf(id),

    charts() {
      const { table } = shows.current.state;
      const running = table ? GAMES[table.format].game.running(table.game) : [];
      return CHARTS.map((machine) => ({
        machine,
        snapshot: running.find((chart) => chart.machine === machine) ?? null,
      }));
    },

    upcoming(count) {
      const { state, world } = shows.current;
      const hand = (inPlay(state) && state.table?.hand) || [];
      const held = Object.fromEntries(
        hand.map((item, index) => [itemKey(item), state.ledger.draws + index + 1]),
      );
      const played = { ...state.ledger.played, ...held };
      const queues = world.queues();
      return Object.fromEntries(
        KINDS.map((kind) => [
          kind,
          [...ofKind(hand, kind), ...deal(queues[kind], played, count)].slice(0, count),
        ]),
      ) as unknown as Queues;
    },
  };
}
