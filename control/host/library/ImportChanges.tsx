import { titleOf } from '../../../show/games/material.ts';
import type { Changes, EarlierPack } from '../../../show/wire/library.ts';
import type { Item } from '../../../show/wire/material.ts';
import { kindName } from './shared.ts';

const about = (item: Item): Record<string, string | undefined> => ({
  kind: kindName(item),
  also: item.also?.join('; '),
  spares: item.spares?.join('; '),
  theme: item.theme,
  difficulty: item.difficulty,
});

function difference({ was, now }: { was: Item; now: Item }): string {
  const words = now.words.flatMap((word, at) => (word === was.words[at] ? [] : `${was.words[at]} → ${word}`));
  const [before, after] = [about(was), about(now)];
  const others = Object.keys(after).flatMap((name) =>
    before[name] === after[name] ? [] : `${name} ${before[name] ?? 'none'} → ${after[name] ?? 'none'}`,
  );
  const title = was.answer === now.answer ? titleOf(now) : `${was.answer} → ${now.answer}`;
  return [title, [...words, ...others].join(', ')].filter(Boolean).join(': ');
}

function Listed<T>({
  label,
  tone,
  changes,
  text,
}: {
  label: string;
  tone: string;
  changes: Changes<T>;
  text(each: T): string;
}) {
  const { count, some } = changes;
  if (!count) return null;
  return (
    <p>
      <b class={tone}>
        {count.toLocaleString('en')} {label}:
      </b>{' '}
      {some.map(text).join(' · ')}
      {count > some.length && ' …'}
    </p>
  );
}

/** What replacing a pack would do. */
export function ImportChanges({
  earlier: { kept, added, removed, changed },
  name,
}: {
  earlier: EarlierPack;
  name: string;
}) {
  const same = added.count + removed.count + changed.count === 0;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="words-changes words-small" tabIndex={0} aria-label="What would change">
      <p>
        {same
          ? `${name} already holds just these items.`
          : `Replacing ${name} leaves ${kept.toLocaleString('en')} as they are.`}
      </p>
      <Listed label="changed" tone="warn" changes={changed} text={difference} />
      <Listed label="added" tone="good" changes={added} text={titleOf} />
      <Listed label="removed" tone="bad" changes={removed} text={titleOf} />
    </section>
  );
}
