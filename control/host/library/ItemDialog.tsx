import { useEffect, useRef, useState } from 'preact/hooks';
import { MATERIAL } from '../../../show/games/material.ts';
import { type Concern, STARTER_PACK } from '../../../show/wire/library.ts';
import type { Item } from '../../../show/wire/material.ts';
import { useAttempt } from '../../ui/hooks.ts';
import { Dialog, Labelled, Problem, Switch } from '../../ui/parts.tsx';
import { BoardPreview } from './BoardPreview.tsx';
import { itemOf } from './draft.ts';
import { ItemFields } from './ItemFields.tsx';
import { kept, useKeep } from './kept.ts';
import { isLaunched, type LibraryProps } from './shared.ts';
import { useAnswer } from './use-answer.ts';
import { useOnce } from './use-once.ts';

/** Without `at`, saving adds an item. */
export interface Editing {
  item: Item;
  pack?: string;
  at?: number;
  key?: string;
  /** What had been typed over `item` when the page was reloaded. */
  draft?: Item;
}

const FIRST_PACK = 'My words';
const KEPT = 'item';

export const unfinishedItem = () => kept<Editing>(KEPT);

const textOf = ({ answer, words, also = [], spares = [], theme = '' }: Item) =>
  [answer, words.join('\n').trimEnd(), also.join('; '), spares.join('; '), theme].join('\t');

export function ItemDialog({
  link,
  library,
  editing,
  onSaved,
  onClose,
}: LibraryProps & { editing: Editing; onSaved(pack: string): void; onClose(): void }) {
  const own = library.packs.filter(({ origin }) => origin === 'own');
  const home = own.find(({ id }) => id === editing.pack);
  const inPlace = home && editing.at !== undefined;
  const [original, setOriginal] = useState(editing.item);
  const [draft, setDraft] = useState(editing.draft ?? original);
  const unsaved = textOf(draft) !== textOf(original);
  useKeep(KEPT, unsaved ? { ...editing, item: original, draft } : undefined);
  const [chosen, setTarget] = useState((home ?? own.at(-1))?.id ?? '');
  // Another window may have deleted it.
  const target = own.some(({ id }) => id === chosen) ? chosen : '';
  const [playsNext, setPlaysNext] = useState(true);
  const { problem, attempt } = useAttempt();
  const { busy: saving, once } = useOnce(attempt);
  const form = useRef<HTMLFormElement>(null);
  const focusFirstBox = () => form.current?.querySelector<HTMLElement>('.words-box')?.focus();
  useEffect(focusFirstBox, []);

  const item = itemOf(draft);
  const { spares } = MATERIAL[item.kind];
  const asked = JSON.stringify({
    item,
    at: editing.at,
    pack: editing.at === undefined ? target || STARTER_PACK : editing.pack,
  });
  const { answer: concerns = [] } = useAnswer<Concern[]>(link, '/api/library/concerns', library.stamp, asked);

  function save(event: SubmitEvent) {
    event.preventDefault();
    const another = event.submitter?.id === 'words-another';
    void once(async () => {
      const pack = target || (await link.send<{ pack: string }>({ type: 'add-pack', name: FIRST_PACK })).pack;
      setTarget(pack);
      await link.send({
        type: 'save-item',
        pack,
        item,
        play: playsNext ? 'next' : 'later',
        ...(inPlace && { at: editing.at, key: editing.key }),
      });
      if (another) {
        const blank = {
          kind: item.kind,
          alsoKind: item.alsoKind,
          answer: '',
          words: [],
          theme: item.theme,
          difficulty: item.difficulty,
        };
        setOriginal(blank);
        setDraft(blank);
        return focusFirstBox();
      }
      onSaved(pack);
      onClose();
    });
  }

  return (
    <Dialog
      title={inPlace ? 'Change item' : editing.at === undefined ? 'Add an item' : 'Read-only item'}
      unsaved={unsaved}
      onClose={onClose}
    >
      <form ref={form} class="words-editor" onSubmit={save}>
        <ItemFields
          draft={draft}
          concerns={concerns}
          themes={library.themes}
          onChange={(change) => setDraft((old) => ({ ...old, ...change }))}
        />
        <div class="stack">
          <BoardPreview link={link} item={item} />
          <div class="warn words-small" role="status">
            {concerns.map(({ field, text }) => (
              <p key={field + text}>{text}</p>
            ))}
          </div>
          {spares && !item.spares?.join('').trim() && <p class="soft words-small">{spares.whenNone}</p>}
          <Problem text={problem} />
        </div>
        <div class="words-buttons words-wide">
          {!inPlace && !isLaunched(library) && (
            <Switch label="Play it next" on={playsNext} onChange={setPlaysNext} />
          )}
          {!inPlace && (
            <Labelled label="Save in">
              <select value={target} onChange={(event) => setTarget(event.currentTarget.value)}>
                {own.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
                <option value="">A new pack, “{FIRST_PACK}”</option>
              </select>
            </Labelled>
          )}
          <button type="submit" class="primary" disabled={saving}>
            {inPlace || editing.at === undefined ? 'Save' : 'Save a copy'}
          </button>
          {editing.at === undefined && (
            <button type="submit" id="words-another" disabled={saving}>
              Save and add another
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
