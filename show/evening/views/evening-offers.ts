import type { Command } from '../../wire/commands.ts';
import { type Action, SLIDE_KEYS } from '../../wire/keys.ts';
import { TEAMS } from '../../wire/terms.ts';
import { needsWinner } from '../plan/edit-order.ts';
import { billingOf, type Evening, teamInEnglish } from '../plan/evening.ts';
import { nextMatch } from '../plan/matches.ts';
import { comingNext, entriesDue } from '../plan/progress.ts';
import { boardTitle, entryTitle } from '../plan/titles.ts';
import type { Show } from '../show.ts';
import { comingInWords } from './between-games.ts';
import type { Snapshot } from './snapshot.ts';

export type Candidate = [Action, label: string, Command];

const UNCOVER = { type: 'cover', cover: null };

/** Between an evening's games. */
export function eveningOffers(show: Show, evening: Evening): Candidate[] {
  const coming = comingNext(evening);
  if (!coming) return [];
  const starts = coming.beat === 'start';
  const offers: Candidate[] = [
    ['next', show.say(comingInWords(show, evening)[0]), { type: starts ? 'start' : 'next' }],
  ];
  const [entry] = entriesDue(evening);
  if (entry && !needsWinner(evening, entry)) {
    const title = show.say(entryTitle(show.world.production(), evening, entry.id));
    offers.push(['skip', `Skip: ${title}`, { type: 'skip-entry', entry: entry.id }]);
  }
  if (entriesDue(evening).some((each) => each.kind === 'game' && each.terms.length !== 'quick'))
    offers.push([
      'shorten',
      'Make the games that are left quick',
      { type: 'change-evening', length: 'quick' },
    ]);
  for (const [side, team] of ((starts && nextMatch(evening)?.teams) || []).entries()) {
    if (!team) continue;
    const command = { type: 'no-show', players: billingOf(evening, team).people };
    offers.push([`no-show-${TEAMS[side]}`, `No-show: ${teamInEnglish(evening, team)}`, command]);
  }
  return offers;
}

/** The key that puts one up takes it down again. */
export function overlayOffers({ state, world, say }: Show, { item }: Snapshot): Candidate[] {
  const { evening } = state.ledger;
  const up = item?.overlay ? item.scene : null;
  const slides = Object.keys(SLIDE_KEYS).flatMap((action, index): Candidate[] => {
    const slide = world.production().slides[index];
    const showing = up?.kind === 'slide' && up.id === slide?.id;
    return slide ? [[action, slide.name, showing ? UNCOVER : { type: 'show-slide', id: slide.id }]] : [];
  });
  if (!evening) return slides;
  const command = up && up.kind !== 'slide' ? UNCOVER : { type: 'show-board' };
  return [...slides, ['board', say(boardTitle(evening, 'table')), command]];
}
