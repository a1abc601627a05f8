import type { EveningCommand, Length } from '../../wire/evening.ts';
import { Refusal } from '../../wire/refusal.ts';
import {
  AHEAD,
  type Both,
  type Entry,
  type EntryId,
  type Evening,
  entriesOf,
  gameEntry,
  inserted,
  placed,
  type TeamId,
  teamOfPlayer,
  withEntry,
} from './evening.ts';
import { contestsOf, matchesOf } from './matches.ts';
import { entriesDue } from './progress.ts';

function entryNamed(evening: Evening, id: EntryId): Entry {
  const entry = evening.order.includes(id) && evening.entries[id];
  if (!entry) throw new Refusal(409, `The running order has no entry "${id}".`);
  return entry;
}

function entryAhead(evening: Evening, id: EntryId): Entry {
  const entry = entryNamed(evening, id);
  if (entry.done) throw new Refusal(409, 'The evening has passed that entry. Undo goes back to it.');
  return entry;
}

const firstAhead = (evening: Evening) => entriesOf(evening).find(({ done }) => !done)?.id ?? null;

/** Nothing may come before the games that decide who is in it. */
function checked(evening: Evening): Evening {
  const entries = entriesOf(evening);
  for (const [index, entry] of entries.entries()) {
    const later = entries
      .slice(index + 1)
      .filter((each) => each.kind === 'game' && !each.friendly && !each.skipped);
    if (entry.done) continue;
    if (entry.kind === 'board' && entry.board === 'finale' && later.length)
      throw new Refusal(409, 'The finale has to come after the games that decide it.');
    const feeds = (id: EntryId) =>
      entry.kind === 'game' && entry.sides.some((side) => 'winnerOf' in side && side.winnerOf === id);
    if (later.some(({ id }) => feeds(id)))
      throw new Refusal(409, 'A game has to come after the games that decide who plays in it.');
  }
  return evening;
}

export function addEntry(
  evening: Evening,
  { slide, board, between, before }: EveningCommand<'add-entry'>,
): Evening {
  if ([slide, board, between].filter(Boolean).length !== 1)
    throw new Refusal(400, 'Give one of "slide", "board" and "between".');
  if (before) entryAhead(evening, before);
  const entry: Entry = slide
    ? { ...AHEAD, kind: 'slide', slide }
    : board
      ? { ...AHEAD, kind: 'board', board }
      : friendly(evening, between ?? []);
  return checked(inserted(evening, entry, before === undefined ? firstAhead(evening) : before));
}

function friendly(evening: Evening, players: string[]): Entry {
  const [one = '', other = ''] = players.map((player) => teamOfPlayer(evening, player)[0]);
  if (one === other) throw new Refusal(409, 'A team cannot play itself.');
  return gameEntry([{ team: one }, { team: other }], evening.terms, true);
}

export function moveEntry(evening: Evening, { entry, before }: EveningCommand<'move-entry'>): Evening {
  entryAhead(evening, entry);
  if (before) entryAhead(evening, before);
  return entry === before ? evening : checked(placed(evening, entry, before));
}

/** The bracket cannot go on without a winner of each of its games. */
export const needsWinner = (evening: Evening, entry: Entry): boolean =>
  evening.plan === 'knockout' && entry.kind === 'game' && !entry.friendly;

export function entryToSkip(evening: Evening, { entry }: { entry?: EntryId }): EntryId {
  const id = entry ?? entriesDue(evening)[0]?.id;
  if (!id) throw new Refusal(409, 'There is nothing left to skip.');
  return id;
}

export function skipEntry(evening: Evening, command: EveningCommand<'skip-entry'>): Evening {
  const id = entryToSkip(evening, command);
  if (command.on === false) return restored(evening, id);
  const entry = entryAhead(evening, id);
  const { winner } = command;
  if (winner === undefined) {
    if (needsWinner(evening, entry))
      throw new Refusal(409, 'A knockout game needs a winner. Say who goes through, or mark a no-show.');
    return withEntry(evening, id, { skipped: true });
  }
  const match = matchesOf(evening).find((each) => each.id === id);
  if (!match || !needsWinner(evening, entry))
    throw new Refusal(409, 'Only a knockout game sends a team through.');
  if (!match.teams.every(Boolean)) throw new Refusal(409, 'That game does not have its two teams yet.');
  return withEntry(evening, id, { result: { teams: match.teams as Both<TeamId>, winner, played: null } });
}

/** What the evening has passed comes next. */
function restored(evening: Evening, id: EntryId): Evening {
  const entry = entryNamed(evening, id);
  if (entry.kind === 'game' && entry.done && !entry.skipped)
    throw new Refusal(409, 'That game has been decided. Undo goes back to it, or add a friendly.');
  const back = withEntry(evening, id, { ...AHEAD, ...(entry.kind === 'game' && { result: null }) });
  const settled = matchesOf(evening).some(
    ({ result, sides }) => result && sides.some((side) => 'winnerOf' in side && side.winnerOf === id),
  );
  if (settled)
    throw new Refusal(409, 'Its winner has been sent through a later game too. Put that one back first.');
  return checked(entry.done ? placed(back, id, firstAhead(evening)) : back);
}

export function removeEntry(evening: Evening, { entry: id }: EveningCommand<'remove-entry'>): Evening {
  const entry = entryAhead(evening, id);
  if (entry.kind === 'game' && !entry.friendly)
    throw new Refusal(409, 'That game is part of the plan. Skip it instead.');
  const { [id]: _, ...entries } = evening.entries;
  return { ...evening, entries, order: evening.order.filter((each) => each !== id) };
}

export function changeEntry(
  evening: Evening,
  { entry: id, ...change }: EveningCommand<'change-entry'>,
): Evening {
  const entry = entryAhead(evening, id);
  if (entry.kind !== 'game') throw new Refusal(409, 'Only a game has a format and a length.');
  const { format = entry.terms.format, length = entry.terms.length, without = entry.terms.without } = change;
  const contests = contestsOf(evening).map((match) => match.id);
  const later = change.andLater
    ? contests.slice(0, -1).filter((each) => evening.order.indexOf(each) > evening.order.indexOf(id))
    : [];
  return [id, ...later].reduce(
    (so, each) => withEntry(so, each, { terms: { format, length, without } }),
    evening,
  );
}

export const withLength = (evening: Evening, length: Length): Evening =>
  entriesOf(evening).reduce(
    (so, entry) =>
      entry.kind === 'game' && !entry.done
        ? withEntry(so, entry.id, { terms: { ...entry.terms, length } })
        : so,
    evening,
  );
