import { counted } from '../../../show/wire/library.ts';
import { confirmed } from '../../ui/ask.tsx';
import { useView } from '../../ui/hooks.ts';
import type { LibraryProps } from './shared.ts';

export function ResetPlayed({ link, library: { playedCount }, send }: LibraryProps) {
  // The count is the real show's, which a rehearsal cannot change.
  const rehearsing = useView(link)?.state.rehearsal;
  const played = counted(playedCount, ['item', 'items']);
  async function reset() {
    const text = `${played} will count as unplayed, so the room may meet the same words again.`;
    if (await confirmed('Reset what has been played?', text, 'Reset')) await send({ type: 'forget-played' });
  }
  return (
    <div class="words-played words-small">
      <span class="soft">{played} played</span>
      <button
        type="button"
        disabled={!playedCount || rehearsing}
        title={rehearsing ? 'End the rehearsal first' : undefined}
        onClick={reset}
      >
        Reset played
      </button>
    </div>
  );
}
