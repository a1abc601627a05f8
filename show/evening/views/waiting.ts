import type { WaitingView } from '../../wire/seat-view.ts';
import { membersOf } from '../plan/evening.ts';
import type { Show } from '../show.ts';
import { waitingCall } from './calls.ts';

export function waitingView({ state, say }: Show): WaitingView {
  const { evening } = state.ledger;
  if (!evening) return { people: [] };
  return {
    people: membersOf(evening).map(({ person, name }) => {
      const [up, headline, hint] = waitingCall(evening, person);
      return { id: person, name, up, headline: say(headline), hint: say(hint ?? '') };
    }),
  };
}
