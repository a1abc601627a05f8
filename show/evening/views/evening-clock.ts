import type { EveningClock } from '../../wire/host-view.ts';
import { clockOf } from '../plan/pace.ts';
import type { Show } from '../show.ts';

export function eveningClockOf({ state, world }: Show): EveningClock | null {
  const { evening } = state.ledger;
  return evening ? clockOf(evening, world) : null;
}
