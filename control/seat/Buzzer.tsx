import type { Link } from '../../show/client/link.ts';
import type { Race } from '../../show/wire/buzzers.ts';
import type { Message, Say } from '../../show/wire/catalogue.ts';
import type { SeatView } from '../../show/wire/seat-view.ts';
import { Fit } from '../ui/Fit.tsx';
import { messages } from './messages.ts';

const JOBS = {
  race: messages.getReady(),
  pass: messages.pass(),
  review: messages.reviewClues(),
  'have-it': messages.haveIt(),
};

function face({ seat, buzzFor }: SeatView, race: Race | undefined): [look: string, words: Message] {
  if (race?.checked)
    return race.checked.includes(seat) ? ['won', messages.itWorks()] : ['armed', messages.tapToCheck()];
  if (race?.winner)
    return race.winner.seat === seat
      ? ['won', messages.youAreFirst()]
      : ['out', messages.otherWasFirst({ name: race.winner.name })];
  if (race?.falseStarts.includes(seat)) return ['early', messages.tooEarly()];
  if (race?.lockedOut.includes(seat)) return ['out', messages.lockedOut()];
  if (race?.armed)
    return race.open.includes(seat) ? ['armed', messages.buzzNow()] : ['out', messages.notYourRace()];
  if (race?.lit === seat) return ['won', messages.haveItPressed()];
  return buzzFor ? ['ready', JOBS[buzzFor]] : ['idle', messages.buzzer()];
}

interface Props {
  link: Link;
  say: Say;
  view: SeatView;
  race: Race | undefined;
}

/** It is never disabled: the show judges each press by when it was made, not by what this page knew. */
export function Buzzer({ link, say, view, race }: Props) {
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
      <Fit text={say(words)} />
    </button>
  );
}
