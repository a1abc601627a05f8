import type { StageView } from '../../wire/stage-view.ts';
import { gamesOf, type Match } from '../plan/matches.ts';
import { titleOf } from '../plan/titles.ts';
import type { Show } from '../show.ts';
import type { GameSnapshot } from './game-snapshot.ts';

/** What the stage is told of a game's teams and sponsor. */
export type Credits = Pick<StageView, 'presentedBy' | 'teamNames' | 'pairsWin'> & { gameName?: string };

/** These belong to no round, though each has the segment of one. */
const UNSPONSORED = ['titles', 'introductions', 'seating', 'how-to-play', 'winner', 'idle'];

/** The evening's game whose picture the stage has. */
export function matchOn({ state }: Show): Match | undefined {
  const { evening } = state.ledger;
  return evening?.at.beat === 'game' ? gamesOf(evening).find(({ id }) => id === evening.latest) : undefined;
}

export function creditsOf(show: Show, { status, picture }: GameSnapshot): Credits {
  const { evening } = show.state.ledger;
  const { kind } = picture.scene;
  const sponsor = show.world.production().sponsors.find(({ presents }) => presents.includes(status.segment));
  const sponsored = sponsor && !UNSPONSORED.includes(kind) && { presentedBy: sponsor };
  const match = matchOn(show);
  if (!evening || !match) return { ...sponsored };
  const [a = '', b = ''] = match.teams.map((team) => evening.teams[team ?? '']?.name);
  return {
    ...sponsored,
    ...((a || b) && { teamNames: { a, b } }),
    pairsWin: Boolean(show.state.record?.pairsWin),
    ...(kind === 'titles' && { gameName: show.say(titleOf(evening, match)) }),
  };
}
