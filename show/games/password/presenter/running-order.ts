import { moveChart } from '../../../engine/chart.ts';
import { gameChart } from '../charts/game-chart.ts';
import type { PasswordState } from '../state.ts';

/** What `next` leads to from a round's result, found by asking the game chart. */
export function afterRound({ game }: PasswordState): string {
  const { snapshot } = moveChart(gameChart, game, { type: 'next' }, { at: 0, cues: [] });
  if (snapshot.matches('cashword')) return 'Cashword';
  if (snapshot.matches('winner')) return 'The winner';
  if (snapshot.matches('swap')) return 'The partner swap';
  return `Round ${game.context.round + 1}`;
}
