import type { Message } from '../../wire/catalogue.ts';
import type { GiversView, Prompt, SeatView } from '../../wire/seat-view.ts';
import type { Cover } from '../../wire/stage-view.ts';
import type { Seat } from '../../wire/terms.ts';
import { messages as m } from '../messages.ts';
import { messages as noHost } from '../no-host/messages.ts';
import type { Show } from '../show.ts';
import { controlsAt, noHostCall } from './no-host.ts';
import type { Room, Snapshot } from './snapshot.ts';
import { typingAt } from './typing.ts';

type Lines = [up: boolean, headline: Message, hint: Message | string | null];

const COVERED: Record<Cover, Lines> = {
  holding: [false, m.holding(), m.holdingHint()],
  closing: [false, m.closing(), null],
};

export function seatView(show: Show, snapshot: Snapshot, room: Room, seat: Seat): SeatView {
  const { roles, status, seated, picture, job, interruption } = snapshot;
  const controls = room.noHost ? controlsAt(show, snapshot, room, seat) : null;
  const held = room.noHost && (room.appeal !== null || show.clock.hold === 'pause');
  const onAir = room.cover === null && !held;
  const buzzFor = onAir && job?.seats.includes(seat) && job.job !== 'answer' ? job.job : null;
  const canBuzz = buzzFor !== null;
  const gives = roles?.givers.includes(seat) ?? false;
  const role = gives ? 'giver' : roles?.guessers.includes(seat) ? 'guesser' : 'watching';
  const choosing = onAir && picture.turn?.giver === seat;
  const option = choosing && status.awaiting === 'option';
  const call = controls && noHostCall(show, snapshot, room, controls);
  const [up, headline, hint] = room.cover
    ? COVERED[room.cover]
    : call
      ? [Boolean(controls.goOn || controls.giveUp), ...call]
      : lines(snapshot, room, seat, role, canBuzz);
  return {
    revision: show.revision,
    seat,
    name: (interruption.on && interruption.players.find(({ id }) => id === seat)?.name) || seated[seat],
    role,
    team: roles?.teamOf(seat) ?? null,
    up,
    headline: show.say(headline),
    hint: show.say(hint ?? ''),
    secret: gives ? (roles?.secret ?? null) : null,
    rows: roles?.publicRows ?? [],
    can: {
      pass: option || buzzFor === 'pass',
      play: option,
      pick: choosing && status.awaiting === 'pick',
    },
    cluesLeft: roles && (status.awaiting === 'guess' || status.awaiting === 'pick') ? status.cluesLeft : null,
    clock: show.clockView,
    canBuzz,
    buzzFor: buzzFor === 'host-race' ? 'race' : buzzFor,
    typed: snapshot.typed.lines,
    typing: typingAt(show, snapshot, room, seat),
    controls,
    rehearsal: room.rehearsal,
  };
}

function lines(
  { roles, status, players, picture, interruption, call }: Snapshot,
  room: Room,
  seat: Seat,
  role: Prompt['role'],
  canBuzz: boolean,
): Lines {
  const { turn, caption } = picture;
  if (interruption.on && !canBuzz) return [false, m.watching(), m.notInRound()];
  const own = call(seat);
  if (own) return [!interruption.on, ...own];
  if (!roles) return [false, m.welcome(), caption || (room.noHost ? noHost.lobbyHint() : m.startingSoon())];
  if (status.awaiting === 'buzz' && canBuzz) return [true, m.buzz(), null];
  if (turn?.guesser === seat && status.awaiting === 'guess')
    return [true, m.yourGuess(), turn.giver && m.clueFrom({ giver: players[turn.giver] })];
  if (roles.guessers.length) return [false, m[role](), caption];
  return [false, ...(roles.between?.(seat) ?? ([m.standBy(), caption] as const))];
}

export function giversView(show: Show, snapshot: Snapshot, room: Room): GiversView {
  const { players } = snapshot;
  // With no host, nobody can say who faces it.
  const roles = room.noHost ? null : snapshot.roles;
  return {
    revision: show.revision,
    givers: roles?.givers.map((seat) => players[seat]) ?? [],
    confirmed: room.giversConfirmed,
    secret: room.giversConfirmed ? (roles?.secret ?? null) : null,
    clock: show.clockView,
    rehearsal: room.rehearsal,
  };
}
