import { titleOf } from '../../../show/games/material.ts';
import type { Item } from '../../../show/wire/material.ts';
import { kindName, sentenceCase } from './shared.ts';

/** An item on two lines: its answer and tags, then its words. Shown `whole`, it has a third for the rest. */
export function ItemText({
  item,
  played,
  from,
  whole,
}: {
  item: Item;
  played?: boolean;
  from?: string;
  whole?: boolean;
}) {
  const about = [sentenceCase(kindName(item)), item.theme, item.difficulty, from];
  return (
    <>
      <span class="words-answer">
        <b>{titleOf(item)}</b> {played && <span class="tag good">Played</span>}{' '}
        <small class="soft">{about.filter(Boolean).join(' · ')}</small>
      </span>
      {item.words.length > 0 && <span class="words-words">{item.words.join(' · ')}</span>}
      {whole && (item.also || item.spares) && (
        <span class="words-words soft">
          {[
            item.also && `Also accept: ${item.also.join('; ')}.`,
            item.spares && `Spares: ${item.spares.join('; ')}.`,
          ]
            .filter(Boolean)
            .join(' ')}
        </span>
      )}
    </>
  );
}
