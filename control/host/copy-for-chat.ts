import type { Link } from '../../show/client/link.ts';
import type { CopyAction } from '../../show/wire/keys.ts';
import { copyText } from '../ui/copy-text.ts';

/** Copies the givers' message or the board, and says what came of it, in words that hold no secret. */
export function copyForChat({ view, status }: Link<'host'>, action: CopyAction): string {
  if (!view || status !== 'live') return 'Nothing was copied: this page has lost touch with the show.';
  const forGivers = action === 'copy-givers';
  const text = forGivers ? view.chat.givers : view.chat.board;
  if (!text && view.noHost) return 'Nothing was copied: with no host, this page is not told the word.';
  if (!text) return 'Nothing was copied: the givers have no word just now.';
  if (!copyText(text)) return 'Nothing was copied: the browser refused.';
  return forGivers
    ? `Copied the secret. Send it to ${view.monitor.givers.join(' and ')} only.`
    : 'Copied the board and scores, for everyone.';
}
