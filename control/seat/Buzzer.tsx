import type { Link } from '../../show/client/link.ts';
import type { Race } from '../../show/wire/buzzers.ts';
import type { SeatView } from '../../show/wire/seat-view.ts';
import { Fit } from '../ui/Fit.tsx';

const JOBS = { race: 'Get ready…', pass: 'Pass', review: 'Review clues', 'have-it': 'I have it' };

function face({ seat, buzzFor }: SeatView, race: Race | undefined): [look: string, words: string] {
  if (race?.winner)
    return race.winner.seat === seat ? ['won', 'You’re first!'] : ['out', `${race.winner.name} was first`];
  if (race?.falseStarts.includes(seat)) return ['early', 'Too early'];
  if (race?.lockedOut.includes(seat)) return ['out', 'Locked out'];
  if (race?.armed) return race.open.includes(seat) ? ['armed', 'Buzz now!'] : ['out', 'Not your race'];
  if (race?.lit === seat) return ['won', 'I have it!'];
  if (race?.buzzIn.on) return ['ready', 'Get ready…'];
  return buzzFor ? ['ready', JOBS[buzzFor]] : ['idle', 'Buzzer'];
}

/** It is never disabled: the show judges each press by when it was made, not by what this page knew. */
export function Buzzer({ link, view, race }: { link: Link; view: SeatView; race: Race | undefined }) {
  const [look, words] = face(view, race);
  const press = (event: Event) => {
    link.tell({ type: 'phone-buzz', at: link.serverTime.at(event.timeStamp) });
    navigator.vibrate?.(30);
  };
  return (
    <button
      type="button"
      class={`buzzer buzzer-${look}`}
      onPointerDown={press}
      onKeyDown={(event) => event.key === 'Enter' && !event.repeat && press(event)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Fit text={words} />
    </button>
  );
}
