import * as z from 'zod';
import { soundOf } from '../../../show/crowd/tally.ts';
import type { CrowdSettings } from '../../../show/wire/crowd.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';
import type { CrowdBoard, CrowdBoards } from './boards.ts';
import type { CrowdFeeds } from './feeds.ts';

/** What the host can put on the stage. */
export function addBoardCommands(
  parts: Parts<'command' | 'refresh' | 'show'>,
  boards: CrowdBoards,
  feeds: CrowdFeeds,
  settings: () => CrowdSettings,
): void {
  function put(board: CrowdBoard | null): void {
    const { on, doorOpen } = settings();
    if (!on) throw new Refusal(409, 'The audience is not playing. Turn it on under Room → Audience.');
    if (board && parts.show.state().clock?.running)
      throw new Refusal(409, 'The players must see the clock while it runs.');
    if (board === 'code' && !doorOpen)
      throw new Refusal(409, 'The door is closed, so the code would open nothing.');
    if (board === 'code' && !boards.address)
      throw new Refusal(409, 'Phones cannot reach this computer yet. See Room → Audience.');
    boards.put(board);
    parts.refresh();
  }

  parts.command('crowd-show', {
    fields: z.object({ board: z.enum(['top', 'code']).nullable().default('top') }),
    run: ({ board }) => put(board),
  });
  parts.command('crowd-pick', {
    fields: z.object({ text: z.string().max(200) }),
    run({ text }) {
      const picked = feeds.guesses.find((guess) => soundOf(guess.text) === soundOf(text));
      const [first] = picked?.by ?? [];
      if (!picked || !first) throw new Refusal(409, 'Nobody guessed that at the latest answer to be shown.');
      put({ kind: 'crowd-guess', text: picked.text, name: first.name, others: picked.by.size - 1 });
    },
  });
}
