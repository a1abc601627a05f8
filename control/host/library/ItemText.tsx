import { MATERIAL, titleOf } from '../../../show/games/material.ts';
import type { Item } from '../../../show/wire/material.ts';
import { sentenceCase } from './shared.ts';

/** An item on two lines: its answer and tags, then its words. */
export function ItemText({ item, played, from }: { item: Item; played?: boolean; from?: string }) {
  const about = [sentenceCase(MATERIAL[item.kind].names[0]), item.theme, item.difficulty, from];
  return (
    <>
      <span class="words-answer">
        <b>{titleOf(item)}</b> {played && <span class="tag good">Played</span>}{' '}
        <small class="soft">{about.filter(Boolean).join(' · ')}</small>
      </span>
      {item.words.length > 0 && <span class="words-words">{item.words.join(' · ')}</span>}
    </>
  );
}
