import type { MessageValue } from '../../wire/catalogue.ts';
import { profileOf } from '../../wire/production.ts';
import type { StageView } from '../../wire/stage-view.ts';
import { SEATS } from '../../wire/terms.ts';
import { gamesOf, type Match } from '../plan/matches.ts';
import { messages as m } from '../plan/messages.ts';
import { titleOf } from '../plan/titles.ts';
import type { Show } from '../show.ts';
import type { GameSnapshot } from './game-snapshot.ts';

/** What the stage is told of a game's teams and sponsor. */
export type Credits = Pick<StageView, 'presentedBy' | 'teamNames' | 'pairsWin'> & { gameName?: string };

/** These come before a game's first round, whose segment they share. */
const OPENING_SCENES = ['titles', 'introductions', 'seating', 'winner', 'idle'];

function matchOn({ state }: Show): Match | undefined {
  const { evening } = state.ledger;
  return evening?.at.beat === 'game' ? gamesOf(evening).find(({ id }) => id === evening.latest) : undefined;
}

export function creditsOf(show: Show, { status, picture }: GameSnapshot): Credits {
  const { evening } = show.state.ledger;
  const { kind } = picture.scene;
  const sponsor = show.world.production().sponsors.find(({ presents }) => presents.includes(status.segment));
  const sponsored = sponsor && !OPENING_SCENES.includes(kind) && { presentedBy: sponsor };
  const match = matchOn(show);
  if (!evening || !match) return { ...sponsored };
  const [a = '', b = ''] = match.teams.map((team) => evening.teams[team ?? '']?.name);
  return {
    ...sponsored,
    ...((a || b) && { teamNames: { a, b } }),
    pairsWin: evening.plan !== 'challengers',
    ...(kind === 'titles' && { gameName: show.say(titleOf(evening, match)) }),
  };
}

const sentences = ({ say }: Show, parts: (MessageValue | false | undefined)[]): string =>
  parts
    .map((part) => say(part || ''))
    .filter(Boolean)
    .reduce((first, second) => (first ? say(m.sentences({ first, second })) : second), '');

/** Adds to a game's own lines what only the evening and the producer know. */
export function creditedLines(
  show: Show,
  { picture, desk, players, status }: GameSnapshot,
  { presentedBy, pairsWin, gameName }: Credits,
): { caption: string; script: string } {
  const production = show.world.production();
  const { scene, caption, podiums, scoring, ruling } = picture;
  const lines = (...parts: Parameters<typeof sentences>[1]) => ({ caption, script: sentences(show, parts) });

  if (scene.kind === 'titles') {
    const { client } = production.credits;
    const { evening } = show.state.ledger;
    const later = gameName && evening && gamesOf(evening)[0]?.id !== evening.latest;
    return later
      ? lines(m.beginGame({ title: gameName }))
      : lines(desk.say, client && m.welcomeFrom({ client }));
  }
  if (scene.kind === 'introductions') {
    const profiles = SEATS.map((seat) => {
      const line = profileOf(production, players[seat])?.line.replace(/[.\s]+$/, '');
      return line && m.profile({ name: players[seat], line });
    });
    return lines(desk.say, ...profiles);
  }
  if (scene.kind === 'winner') {
    const people = podiums?.[scene.team].people.map(({ name }) => name) ?? [];
    const prize = show.state.record?.prizes?.game;
    const won = prize && m.thePrize({ prize });
    if (scoring.in === 'cards') return lines(desk.say, won);
    if (!pairsWin) return lines(desk.say, m.partnerToo({ partner: people[1] ?? '' }), won);
    return { ...lines(m.announcePair({ people }), won), caption: show.say(m.pairWins({ people })) };
  }
  const opensRound = status.awaiting === 'next' && !ruling && scene.kind !== 'how-to-play';
  return lines(desk.say, presentedBy && opensRound && m.presentedBy({ sponsor: presentedBy.name }));
}
