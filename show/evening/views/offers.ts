import type { Move } from '../../engine/game.ts';
import type { Show } from '../../engine/show.ts';
import { buzzJobOf, gameTakes, inPlay } from '../../engine/state.ts';
import type { GameCommand } from '../../wire/commands.ts';
import type { HostView } from '../../wire/host-view.ts';
import type { Action } from '../../wire/keys.ts';
import { CONTESTANT } from '../../wire/seating.ts';
import { ILLEGAL_KINDS, ILLEGAL_NAMES, type Team } from '../../wire/terms.ts';
import type { Room, Snapshot } from './snapshot.ts';

type Candidate = [Action, string, Extract<Move, GameCommand>];

const PLAIN = [
  'right',
  'wrong',
  'close',
  'illegal',
  'pass',
  'play',
  'in-time',
  'spend-clue',
  'end-round',
  'toss-up',
  'skip-cashword',
  'next',
] as const;

const CANDIDATES: Candidate[] = [
  ...PLAIN.map((type): Candidate => [type, type, { type }]),
  ...ILLEGAL_KINDS.flatMap((kind): Candidate[] =>
    kind === 'other' ? [] : [[kind, ILLEGAL_NAMES[kind], { type: 'illegal', kind }]],
  ),
  ...([1, 2, 3, 4, 5, 6, 7, 8, 9] as const).map(
    (clue): Candidate => [`pick-${clue}`, `Clue ${clue}`, { type: 'pick', clue }],
  ),
];

/** What each of the host's keys would do now. A key that is missing does nothing. */
export function offersOf(show: Show, { status, desk, roles }: Snapshot, room: Room): HostView['offers'] {
  const { state, journal, clock } = show;
  const offers: HostView['offers'] = {};
  const offer = (
    action: Action,
    label: string,
    command: GameCommand | { type: string; [field: string]: unknown },
  ) => {
    offers[action] = {
      label: desk.buttons.find((button) => button.action === action)?.label ?? label,
      command,
    };
  };

  for (const [action, label, move] of [...CANDIDATES, side('left', 'a'), side('right-side', 'b')]) {
    if (gameTakes(state, move)) offer(action, label, move);
  }
  if (!inPlay(state)) offer('next', 'start', { type: 'start' });
  if (room.cover) offer('next', 'uncover', { type: 'cover', cover: null });
  for (const type of ['spell', 'review'] as const) if (show.asideFor({ type })) offer(type, type, { type });
  if (gameTakes(state, { type: 'spareWord' })) offer('spare', 'Spare word', { type: 'spare', of: 'word' });
  if (gameTakes(state, { type: 'spareAll' }))
    offer('spare-all', SPARE_ALL[status.segment] ?? 'Spare card', { type: 'spare', of: 'all' });

  if (journal.canUndo) offer('undo', journal.timeline.past.at(-1)?.line.text ?? '', { type: 'undo' });
  if (journal.timeline.future.length) offer('redo', 'Redo', { type: 'redo' });
  offer('pause', clock.hold ? 'Resume' : 'Pause', { type: clock.hold ? 'resume' : 'pause' });
  offer('holding', room.cover ? 'Back to the show' : 'Holding screen', {
    type: 'cover',
    cover: room.cover ? null : 'holding',
  });
  offer('hide', room.hidden ? 'Show words' : 'Hide words', { type: 'hide', on: !room.hidden });
  if (roles?.givers.length && !room.giversConfirmed)
    offer('monitor', 'Confirm givers', { type: 'confirm-givers' });
  offer('arm', 'Arm', { type: 'arm' });
  offer('clear', 'Clear', { type: 'clear' });
  return offers;

  /** The two bracket keys name who opens, or who buzzed when there are no buzzers. */
  function side(action: Action, team: Team): Candidate {
    if (status.awaiting !== 'buzz') return [action, 'Opens', { type: 'first', team }];
    const seat =
      status.segment === 'toss-up' ? CONTESTANT[team] : buzzJobOf(state)?.seats[team === 'a' ? 0 : 1];
    return [action, 'Buzzed', { type: 'buzzed', seat: seat ?? CONTESTANT[team] }];
  }
}

const SPARE_ALL: Partial<Record<Snapshot['status']['segment'], string>> = {
  puzzle: 'Spare puzzle',
  cashword: 'Spare Cashword',
  alphabetics: 'Ten spares',
};
