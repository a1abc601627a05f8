import { useLayoutEffect, useRef } from 'preact/hooks';
import { MATERIAL_KINDS, titleOf } from '../../../show/games/material.ts';
import type { ListedItem } from '../../../show/wire/library.ts';
import { Dialog, Problem } from '../../ui/parts.tsx';
import { type LibraryProps, sentenceCase } from './shared.ts';
import { useAnswer } from './use-answer.ts';

export function OrderDialog({ link, library, send, onClose }: LibraryProps & { onClose(): void }) {
  const { order, running } = library.selection;
  const fixed = order === 'fixed';
  const { answer = [], problem } = useAnswer<ListedItem[]>(link, '/api/library/order', library.stamp);
  // The feed has the new order before the listing does.
  const entries = fixed ? running.flatMap((key) => answer.find((entry) => entry.key === key) ?? []) : answer;
  const keys = entries.map(({ key }) => key);
  const arrange = (next: string[]) => send({ type: 'choose-words', running: next });
  const swap = (one: ListedItem, other?: ListedItem) =>
    other && arrange(keys.map((key) => (key === one.key ? other.key : key === other.key ? one.key : key)));

  // Moving a row in the page drops its focus, and the host may want to move it again.
  const pressed = useRef<HTMLElement>(null);
  useLayoutEffect(() => pressed.current?.focus(), [keys.join()]);
  const action = (label: string, sign: string, run: () => unknown) => (
    <button
      type="button"
      aria-label={label}
      data-repeats={sign === '×' ? undefined : ''}
      onClick={(event) => {
        pressed.current = event.currentTarget;
        run();
      }}
    >
      {sign}
    </button>
  );

  return (
    <Dialog title={fixed ? 'Running order' : 'Next to be played'} onClose={onClose}>
      <p class="soft">
        Each kind is dealt from the top, passing over what has been played, and what would repeat one of the
        night’s words. A game in progress keeps what it was dealt.
      </p>
      <Problem text={problem ?? null} />
      <div class="words-order">
        {MATERIAL_KINDS.map(({ kind, names: [, name] }) => {
          const list = entries.filter((entry) => entry.kind === kind);
          return (
            <section key={kind}>
              <h3>{sentenceCase(name)}</h3>
              {list.length === 0 && (
                <p class="soft words-small">
                  {fixed ? 'None chosen, so these are shuffled.' : 'None unplayed.'}
                </p>
              )}
              <ol>
                {list.map((entry, index) => (
                  <li key={entry.key}>
                    <span>
                      {titleOf(entry.item)} {entry.played && <span class="tag good">Played</span>}
                    </span>
                    {fixed &&
                      action(`Play ${titleOf(entry.item)} earlier`, '↑', () => swap(entry, list[index - 1]))}
                    {fixed &&
                      action(`Play ${titleOf(entry.item)} later`, '↓', () => swap(entry, list[index + 1]))}
                    {fixed &&
                      action(`Take out ${titleOf(entry.item)}`, '×', () =>
                        arrange(keys.filter((key) => key !== entry.key)),
                      )}
                  </li>
                ))}
              </ol>
            </section>
          );
        })}
      </div>
    </Dialog>
  );
}
