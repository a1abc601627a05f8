import { useEffect, useRef, useState } from 'preact/hooks';
import { KINDS, MATERIAL_KINDS } from '../../../show/games/material.ts';
import { type ListedItem, type Listing, PAGE_SIZE, type PackSummary } from '../../../show/wire/library.ts';
import type { Kind } from '../../../show/wire/material.ts';
import { Problem } from '../../ui/parts.tsx';
import type { Editing } from './ItemDialog.tsx';
import { ItemRow } from './ItemRow.tsx';
import { type LibraryProps, sentenceCase } from './shared.ts';
import { useAnswer } from './use-answer.ts';
import { useOnce } from './use-once.ts';

/** The next row's Delete moves under the pointer, and must not take a late second click. */
const SETTLE_MS = 800;
const ONLY = { '': 'Played or not', unplayed: 'Unplayed', played: 'Played', warnings: 'With warnings' };

export function ItemList({
  pack,
  onEdit,
  ...shared
}: LibraryProps & { pack?: PackSummary; onEdit(editing: Editing): void }) {
  const { link, library, send } = shared;
  const [filter, setFilter] = useState({ search: '', kind: '', only: '' });
  const [offset, setOffset] = useState(0);
  const deleting = useOnce(shared.attempt);
  const scroller = useRef<HTMLUListElement>(null);
  const query = new URLSearchParams({ ...filter, pack: pack?.id ?? '', offset: String(offset) });
  const { answer: listing, problem } = useAnswer<Listing>(link, `/api/library/items?${query}`, library.stamp);
  useEffect(() => scroller.current?.scrollTo(0, 0), [listing?.offset, filter]);

  const narrow = (name: keyof typeof filter) => (event: { currentTarget: { value: string } }) => {
    setFilter({ ...filter, [name]: event.currentTarget.value });
    setOffset(0);
  };
  const add = () =>
    onEdit({ pack: pack?.id, item: { kind: (filter.kind || KINDS[0]) as Kind, answer: '', words: [] } });
  const edit = (entry: ListedItem, copy: boolean) =>
    onEdit(copy ? { pack: entry.pack, item: entry.item } : entry);
  const remove = ({ pack, at, key }: ListedItem) =>
    deleting.once(async () => {
      await link.send({ type: 'delete-item', pack, at, key });
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    });
  const [from, total] = [listing?.offset ?? 0, listing?.total ?? 0];
  const figure = (count: number) => count.toLocaleString('en');

  return (
    <>
      <div class="words-filters">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search for any word"
          value={filter.search}
          onInput={narrow('search')}
        />
        <select aria-label="Kind" value={filter.kind} onChange={narrow('kind')}>
          <option value="">Every kind</option>
          {MATERIAL_KINDS.map(({ kind, names: [, name] }) => (
            <option key={kind} value={kind}>
              {sentenceCase(name)}
            </option>
          ))}
        </select>
        <select aria-label="Show only" value={filter.only} onChange={narrow('only')}>
          {Object.entries(ONLY).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <button type="button" class="primary" onClick={add}>
          Add an item
        </button>
      </div>
      <Problem text={problem ?? null} />
      <ul ref={scroller} class="words-items" tabIndex={-1} aria-label="Items">
        {listing?.entries.map((entry) => (
          <ItemRow
            key={`${entry.pack}/${entry.at}`}
            {...shared}
            entry={entry}
            namePack={!pack}
            onEdit={(copy) => edit(entry, copy)}
            onDelete={deleting.busy ? undefined : () => remove(entry)}
          />
        ))}
        {listing?.total === 0 && (
          <li class="words-none">
            {Object.values(filter).some(Boolean)
              ? 'Nothing matches.'
              : 'This pack is empty. Add an item, or drop a spreadsheet here.'}
          </li>
        )}
      </ul>
      <footer class="words-foot words-small">
        <button type="button" disabled={!library.undo} onClick={() => send({ type: 'undo-words' })}>
          Undo {library.undo}
        </button>
        <span class="soft" role="status">
          {total > 0 &&
            `${figure(from + 1)}–${figure(Math.min(total, from + PAGE_SIZE))} of ${figure(total)}`}
        </span>
        <button type="button" data-repeats disabled={from === 0} onClick={() => setOffset(from - PAGE_SIZE)}>
          Previous
        </button>
        <button
          type="button"
          data-repeats
          disabled={from + PAGE_SIZE >= total}
          onClick={() => setOffset(from + PAGE_SIZE)}
        >
          Next
        </button>
      </footer>
    </>
  );
}
