import type { Show } from '../../engine/show.ts';
import { buzzJobOf } from '../../engine/state.ts';
import type { GiversView, Prompt, SeatView } from '../../wire/seat-view.ts';
import type { Seat } from '../../wire/terms.ts';
import type { Room, Snapshot } from './snapshot.ts';

export function seatView(show: Show, snapshot: Snapshot, room: Room, seat: Seat): SeatView {
  const { roles, status, players, picture } = snapshot;
  const job = buzzJobOf(show.state);
  const canBuzz = job?.seats.includes(seat) ?? false;
  const gives = roles?.givers.includes(seat) ?? false;
  const role = gives ? 'giver' : roles?.guessers.includes(seat) ? 'guesser' : 'watching';
  const choosing = picture.turn?.giver === seat;
  const option = choosing && status.awaiting === 'option';
  const [up, headline, hint] = lines(snapshot, seat, role, canBuzz);
  return {
    revision: show.journal.revision,
    seat,
    name: players[seat],
    role,
    team: roles?.teamOf(seat) ?? null,
    up,
    headline,
    hint,
    secret: gives ? (roles?.secret ?? null) : null,
    rows: roles?.publicRows ?? [],
    can: {
      pass: option || (canBuzz && job?.job === 'pass'),
      play: option,
      pick: choosing && status.awaiting === 'pick',
    },
    cluesLeft: status.awaiting === 'guess' || status.awaiting === 'pick' ? status.cluesLeft : null,
    clock: show.clockView,
    canBuzz,
    buzzFor: (canBuzz && job?.job) || null,
    rehearsal: room.rehearsal,
  };
}

function lines(
  { roles, status, players, picture }: Snapshot,
  seat: Seat,
  role: Prompt['role'],
  canBuzz: boolean,
): [up: boolean, headline: string, hint: string] {
  const { turn, caption } = picture;
  if (!roles) return [false, 'Welcome', caption || 'The game will start soon. Keep this screen to yourself.'];
  if (status.awaiting === 'buzz' && canBuzz) return [true, 'Buzz if you know it', ''];
  if (turn?.guesser === seat && status.awaiting === 'solve')
    return [true, 'Name the puzzle', 'You have one try.'];
  if (turn?.guesser === seat && status.awaiting === 'guess') {
    return [true, 'Your guess', turn.giver ? `The clue comes from ${players[turn.giver]}.` : ''];
  }
  if (turn?.giver === seat) {
    const guesser = players[turn.guesser];
    if (status.awaiting === 'option')
      return [true, 'Pass or play?', 'Give the first clue, or hand it to the other team.'];
    if (status.awaiting === 'pick')
      return [true, `Pick a clue for ${guesser}`, 'Tap the one that helps least.'];
    if (!roles.publicRows.length || status.segment === 'alphabetics')
      return [true, 'Your clue', `One word for ${guesser}.`];
  }
  const headline = { giver: 'You give the clues', guesser: 'You are guessing', watching: 'Sit this one out' }[
    role
  ];
  return [false, headline, caption];
}

export function giversView(show: Show, { roles, players }: Snapshot, room: Room): GiversView {
  return {
    revision: show.journal.revision,
    givers: roles?.givers.map((seat) => players[seat]) ?? [],
    confirmed: room.giversConfirmed,
    secret: room.giversConfirmed ? (roles?.secret ?? null) : null,
    clock: show.clockView,
    rehearsal: room.rehearsal,
  };
}
