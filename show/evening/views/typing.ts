import type { Seat } from '../../wire/terms.ts';
import type { Typing } from '../../wire/typed.ts';
import type { Show } from '../show.ts';
import { awaitsGuess, gameTakes } from '../state.ts';
import type { Room, Snapshot } from './snapshot.ts';

export function typingAt(show: Show, { picture: { turn } }: Snapshot, room: Room, seat: Seat): Typing | null {
  const { state } = show;
  const { record, table } = state;
  if (!record || !table || !turn || room.cover || !awaitsGuess(state)) return null;
  const gives = turn.giver === seat && gameTakes(state, { type: 'clue' });
  if (!gives && turn.guesser !== seat) return null;
  const sent = table.trail.lines.filter((line) => line.turn === table.trail.turn);
  const guessWaits = !room.noHost && sent.some(({ kind, ruling }) => kind === 'guess' && !ruling);
  // Against the clock a giver may go on giving clues. Otherwise a turn has one.
  const spent = gives && sent.length > 0 && !show.clockView;
  const held = room.noHost && (show.clock.hold === 'pause' || room.appeal !== null);
  return {
    kind: gives ? 'clue' : 'guess',
    turn: `${record.id}.${table.trail.turn}`,
    open: !guessWaits && !spent && !held,
    offered: room.noHost || room.typedPlay,
  };
}
