import type { Format, Players } from '../../show/wire/terms.ts';
import { useFeed } from '../ui/hooks.ts';
import type { PageProps } from './page.ts';

export interface CurrentOrNextGame {
  format: Format;
  players: Players;
  unit: string;
}

/** The game that is on or, between games, the next one. The view alone would give the last one played. */
export function useCurrentOrNextGame({ link, view }: PageProps): CurrentOrNextGame {
  const setup = useFeed(link, 'setup');
  if (!setup || view.state.awaiting !== 'start')
    return { format: view.state.format, players: view.players, unit: view.unit };
  const { ruleSets } = setup;
  const { format, players } = view.eveningGame ?? setup;
  return { format, players, unit: String(ruleSets[format]?.current.unit ?? view.unit) };
}
