import type { LinkStatus } from '../../show/client/link.ts';
import { Message } from './Message.tsx';

const RECONNECTING = ['Reconnecting…', 'Stay on the show’s Wi-Fi. This page comes back by itself.'] as const;
const WORDS: Record<LinkStatus, readonly [headline: string, hint: string]> = {
  connecting: ['Joining the show…', ''],
  live: RECONNECTING,
  stale: RECONNECTING,
  refused: ['This code no longer works', 'The host has withdrawn it. Ask them for your new code.'],
};

/** Stands in for the whole page, so that nothing out of date can be read. */
export function NoLink({ status }: { status: LinkStatus }) {
  const [headline, hint] = WORDS[status];
  return (
    <div class={`screen no-link no-link-${status}`}>
      <header class="top">
        <h1>Watchword</h1>
      </header>
      <main>
        <Message headline={headline} hint={hint} />
      </main>
    </div>
  );
}
