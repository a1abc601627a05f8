import type { ComponentChildren } from 'preact';
import type { ImportPreview } from '../../../show/wire/library.ts';
import { Problem } from '../../ui/parts.tsx';
import { ItemText } from './ItemText.tsx';
import { sentenceCase } from './shared.ts';

export function ImportFindings({
  preview: { sample, size, problems, moreProblems },
  children,
}: {
  preview: ImportPreview;
  children: ComponentChildren;
}) {
  const rest = size - sample.length;
  const placed = problems.filter(({ place }) => place);
  return (
    <>
      <Problem text={problems.find(({ place }) => !place)?.text ?? null} />
      <div class="words-findings">
        {children}
        {sample.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          <ul tabIndex={0} aria-label="What was read">
            {sample.map((item, index) => (
              <li key={index}>
                <ItemText item={item} whole />
              </li>
            ))}
            {rest > 0 && <li class="soft">And {rest.toLocaleString('en')} more.</li>}
          </ul>
        )}
        {placed.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          <ul tabIndex={0} aria-label="Errors and warnings">
            {placed.map(({ level, place, text }, index) => (
              <li key={index}>
                <small>
                  <b class={level === 'error' ? 'bad' : 'warn'}>{sentenceCase(level)}</b>{' '}
                  <span class="soft">
                    {place?.sheet}, row {place?.row}, column {place?.column}
                  </span>
                </small>
                <span>{sentenceCase(text)}</span>
              </li>
            ))}
            {moreProblems && <li class="soft">There are more than these.</li>}
          </ul>
        )}
      </div>
    </>
  );
}
