import type { Message } from '../../wire/catalogue.ts';
import type { Board } from '../../wire/evening.ts';
import type { Production } from '../../wire/production.ts';
import type { EntryId, Evening } from './evening.ts';
import { contestsOf, knockoutPlaces, type Match, matchesOf } from './matches.ts';
import { messages as m } from './messages.ts';

/** As in "Semi-final 2". */
export function titleOf(evening: Evening, { id, friendly }: Match): Message {
  if (friendly) return m.friendly();
  const places = knockoutPlaces(evening);
  const own = places.find(({ match }) => match.id === id);
  if (own?.depth === 0) return m.final();
  if (own && own.depth <= 2) {
    const number = places.filter(({ depth, place }) => depth === own.depth && place <= own.place).length;
    return (own.depth === 1 ? m.semiFinal : m.quarterFinal)({ number });
  }
  const round = places.filter(({ depth }) => depth === own?.depth);
  if (own && 2 * round.length < 2 ** own.depth)
    return m.qualifier({ number: round.filter(({ place }) => place <= own.place).length });
  // A game that is skipped keeps its number, and so does a walkover in a bracket.
  const games = contestsOf(evening).filter(({ state }) => own || state !== 'walkover');
  const upTo = evening.order.slice(0, evening.order.indexOf(id));
  return m.game({ number: games.filter((game) => upTo.includes(game.id)).length + 1 });
}

export const boardTitle = ({ plan }: Evening, board: Board): Message =>
  board === 'table' ? (plan === 'knockout' ? m.bracket() : m.standings()) : m[board]();

export function entryTitle({ slides }: Production, evening: Evening, id: EntryId): Message | string {
  const entry = evening.entries[id];
  if (entry?.kind === 'slide') return slides.find((slide) => slide.id === entry.slide)?.name ?? m.slide();
  if (entry?.kind === 'board') return boardTitle(evening, entry.board);
  const match = matchesOf(evening).find((each) => each.id === id);
  return match ? titleOf(evening, match) : '';
}

export const roundTitle = (depth: number, rounds: number): Message =>
  [m.final(), m.semiFinals(), m.quarterFinals()][depth] ?? m.round({ number: rounds - depth });

/** How the evening's winner is found. */
export const ruleOf = ({ plan }: Pick<Evening, 'plan'>): Message =>
  plan === 'knockout' ? m.knockoutRule() : plan === 'round-robin' ? m.tieBreak() : m.stayingRule();
