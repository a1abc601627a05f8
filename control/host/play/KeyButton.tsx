import type { ComponentChildren } from 'preact';
import type { Action } from '../../../show/wire/keys.ts';
import { KeyCap } from '../KeyCap.tsx';
import type { PageProps } from '../page.ts';

interface Props extends PageProps {
  action: Action;
  class?: string;
  children: ComponentChildren;
}

/** A click is a press of the button's key, with the same safeguards. */
export function KeyButton({ link, view, action, children, class: name }: Props) {
  return (
    <button
      type="button"
      class={`key ${name ?? ''}`}
      data-action={action}
      data-repeats
      disabled={!view.offers[action]}
      onClick={() => link.tell({ type: 'key', action })}
    >
      <span>{children}</span>
      <KeyCap link={link} action={action} />
    </button>
  );
}
