import { titleOf } from '../../../show/games/material.ts';
import type { ListedItem } from '../../../show/wire/library.ts';
import { ItemText } from './ItemText.tsx';
import type { LibraryProps } from './shared.ts';

export function ItemRow({
  library,
  send,
  entry,
  namePack,
  onEdit,
  onDelete,
}: LibraryProps & { entry: ListedItem; namePack: boolean; onEdit(copy: boolean): void; onDelete?(): void }) {
  const { item, key, keys } = entry;
  const { order, running } = library.selection;
  const pack = library.packs.find(({ id }) => id === entry.pack);
  const title = titleOf(item);
  const place = running.indexOf(key) + 1;
  const others = running.filter((each) => !keys.includes(each));
  return (
    <li>
      {order === 'fixed' && (
        <button
          type="button"
          class="words-place"
          aria-label={`${title} in the running order`}
          aria-pressed={place > 0}
          onClick={() => send({ type: 'choose-words', running: place ? others : [...others, ...keys] })}
        >
          {place || '+'}
        </button>
      )}
      <button type="button" class="words-open" onClick={() => onEdit(false)}>
        <ItemText item={item} played={entry.played} from={namePack ? pack?.name : undefined} />
        {entry.concerns.length > 0 && (
          <span class="warn words-small">{entry.concerns.map(({ text }) => text).join(' ')}</span>
        )}
      </button>
      <button
        type="button"
        class="quiet words-small"
        aria-label={`Duplicate ${title}`}
        onClick={() => onEdit(true)}
      >
        Duplicate
      </button>
      {pack?.origin === 'own' && (
        <button
          type="button"
          class="quiet words-small"
          aria-label={`Delete ${title}`}
          disabled={!onDelete}
          onClick={({ currentTarget }) => {
            // This button is about to be the next item's, and Enter may be pressed again or held.
            currentTarget.closest('ul')?.focus();
            onDelete?.();
          }}
        >
          Delete
        </button>
      )}
    </li>
  );
}
