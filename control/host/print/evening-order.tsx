import { byKind } from '../../../show/games/material.ts';
import type { EveningFeed } from '../../../show/wire/evening.ts';
import { chunk } from '../../../show/wire/print.ts';
import { Fit } from '../../ui/Fit.tsx';
import type { Printable } from './documents.tsx';
import { printed } from './messages.ts';

const ENTRIES_A_SHEET = 20;

export const eveningOrder = ({ entries }: EveningFeed): Printable => ({
  name: printed.evening(),
  about: 'Games, teams and slides, with no word in it, for the crew or the wall.',
  kinds: [],
  usualCounts: () => byKind(() => 0),
  sheets: () =>
    chunk(
      entries.filter(({ state }) => state !== 'skipped' && state !== 'walkover'),
      ENTRIES_A_SHEET,
    ).map((some, sheet) => (
      <div
        key={sheet}
        class="paper-order paper-evening"
        lang="en"
        style={{ gridTemplateRows: `repeat(${ENTRIES_A_SHEET}, minmax(0, 1fr))` }}
      >
        {some.map(({ id, title, game, minutes }) => (
          <div key={id}>
            <Fit text={title} />
            <Fit
              text={
                game?.sides
                  .map((side, index) => (game.winner === index ? `${side} (won)` : side))
                  .join(' v ') ?? ''
              }
            />
            <span>{minutes >= 1 && `${Math.round(minutes)} min`}</span>
          </div>
        ))}
      </div>
    )),
});
