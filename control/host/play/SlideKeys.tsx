import { SLIDE_KEYS } from '../../../show/wire/keys.ts';
import type { PageProps } from '../page.ts';
import { KeyButton } from './KeyButton.tsx';

/** What a key can put on the stage. It is folded away, and absent when there is nothing. */
export function SlideKeys(props: PageProps) {
  const { offers } = props.view;
  const actions = ['board', ...Object.keys(SLIDE_KEYS)].filter((action) => offers[action]);
  if (!actions.length) return null;
  return (
    <details class="slide-keys">
      <summary>Put on stage</summary>
      {actions.map((action) => (
        <KeyButton key={action} {...props} action={action}>
          {offers[action]?.label}
        </KeyButton>
      ))}
    </details>
  );
}
