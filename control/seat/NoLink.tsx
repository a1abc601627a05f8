import type { LinkStatus } from '../../show/client/link.ts';
import type { MessageValue, Say } from '../../show/wire/catalogue.ts';
import { Instruction } from './Instruction.tsx';
import { messages } from './messages.ts';

const RECONNECTING = [messages.reconnecting(), messages.reconnectingHint()] as const;
const WORDS: Record<LinkStatus, readonly [headline: MessageValue, hint: MessageValue]> = {
  connecting: [messages.joining(), ''],
  live: RECONNECTING,
  stale: RECONNECTING,
  refused: [messages.withdrawn(), messages.withdrawnHint()],
};

/** Stands in for the whole page, so that nothing out of date can be read. */
export function NoLink({ say, status }: { say: Say; status: LinkStatus }) {
  const [headline, hint] = WORDS[status];
  return (
    <div class={`screen no-link no-link-${status}`}>
      <header class="top">
        <h1>{say(messages.brand())}</h1>
      </header>
      <main>
        <Instruction say={say} headline={headline} hint={hint} />
      </main>
    </div>
  );
}
