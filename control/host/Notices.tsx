import type { Link } from '../../show/client/link.ts';
import { useFeed } from '../ui/hooks.ts';

const SIGNS = { info: 'i', warning: '!', fault: '!!' };

export function Notices({ link }: { link: Link<'host'> }) {
  const notices = useFeed(link, 'notices') ?? [];
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {notices.toReversed().map(({ id, level, text }) => (
        <p key={id} class={`notice notice-${level}`}>
          <b aria-hidden="true">{SIGNS[level]}</b>
          <span>{text}</span>
          <button
            type="button"
            class="quiet"
            aria-label="Dismiss"
            onClick={() => link.tell({ type: 'dismiss', id })}
          >
            ×
          </button>
        </p>
      ))}
    </aside>
  );
}
