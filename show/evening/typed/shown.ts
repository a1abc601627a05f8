import type { TypedLine } from '../../wire/typed.ts';
import type { Show } from '../show.ts';
import { inPlay } from '../state.ts';
import { NO_TRAIL, type TrailLine, unruled } from './trail.ts';

export interface Typed {
  /** What everyone is shown, oldest first. */
  lines: TypedLine[];
  /** For the host alone. */
  unruled: TrailLine[];
  /** A typed guess is showing and has not been ruled on, so it may be the answer. */
  guessShowing: boolean;
}

export function typedOf({ state, interruption }: Show): Typed {
  const trail = (inPlay(state) && !interruption.on && state.table?.trail) || NO_TRAIL;
  const waiting = unruled(trail);
  return {
    lines: trail.lines.map((line) => ({
      kind: line.kind,
      seat: line.seat,
      text: line.kind === 'clue' && line.withheld ? null : line.text,
      ruling: line.ruling,
    })),
    unruled: waiting,
    guessShowing: waiting.some(({ kind }) => kind === 'guess'),
  };
}
