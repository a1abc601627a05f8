import type { StageView } from '../../wire/stage-view.ts';
import { gamesOf, type Match } from '../plan/matches.ts';
import { titleOf } from '../plan/titles.ts';
import type { Show } from '../show.ts';
import type { GameSnapshot } from './game-snapshot.ts';

/** What the stage is told of a game's teams, sponsor and prizes. */
export type Credits = Pick<StageView, 'presentedBy' | 'teamNames' | 'pairsWin' | 'playingFor'> & {
  gameName?: string;
};

/** These belong to no round, though each has the segment of one. */
const UNSPONSORED = ['titles', 'introductions', 'seating', 'how-to-play', 'winner', 'idle'];

/** The evening's game whose picture the stage has. */
export function matchOn({ state }: Show): Match | undefined {
  const { evening } = state.ledger;
  return evening?.at.beat === 'game' ? gamesOf(evening).find(({ id }) => id === evening.latest) : undefined;
}

export function creditsOf(show: Show, { status, picture }: GameSnapshot): Credits {
  const { ledger, record } = show.state;
  const { evening } = ledger;
  const { kind } = picture.scene;
  const sponsor = show.world.production().sponsors.find(({ presents }) => presents.includes(status.segment));
  const sponsored = sponsor && !UNSPONSORED.includes(kind) && { presentedBy: sponsor };
  const credits = { ...sponsored, ...(kind !== 'idle' && { playingFor: record?.prizes ?? {} }) };
  const match = matchOn(show);
  if (!evening || !match) return credits;
  const [a = '', b = ''] = match.teams.map((team) => evening.teams[team ?? '']?.name);
  return {
    ...credits,
    ...((a || b) && { teamNames: { a, b } }),
    pairsWin: Boolean(record?.pairsWin),
    ...(kind === 'titles' && { gameName: show.say(titleOf(evening, match)) }),
  };
}
