import type { HostView } from '../../wire/host-view.ts';
import type { Action } from '../../wire/keys.ts';
import { CONTESTANT } from '../../wire/seating.ts';
import { ILLEGAL_BUTTONS, type Team } from '../../wire/terms.ts';
import type { Show } from '../show.ts';
import { gameTakes, inPlay } from '../state.ts';
import { crowdOffers } from './crowd.ts';
import { type Candidate, eveningOffers, overlayOffers } from './evening-offers.ts';
import type { Room, Snapshot } from './snapshot.ts';

const SHARED: Candidate[] = [
  ...['right', 'wrong', 'close', 'illegal', 'pass', 'next'].map((type): Candidate => [type, type, { type }]),
  ...ILLEGAL_BUTTONS.map(
    ({ action, label }): Candidate => [action, label, { type: 'illegal', kind: action }],
  ),
];

/** For a race that the host armed. A ruling that the game can take comes first. */
const ON_A_BUZZ = ['right', 'wrong'].map(
  (ruling): Candidate => [ruling, ruling, { type: 'rule-buzz', ruling }],
);

/** These put things right, which is what a holding screen is for. Nothing that plays on may go unseen. */
const BEHIND_A_COVER = ['undo', 'spare', 'spare-all'];

/** What each of the host's keys would do now. A key that is missing only says why not. */
export function offersOf(show: Show, snapshot: Snapshot, room: Room): HostView['offers'] {
  const { desk, roles, interruption } = snapshot;
  const { hold } = show.clock;
  const moves = interruption.on
    ? interruptionMoves(show, snapshot, room)
    : [...(room.buzzers.winner ? ON_A_BUZZ : []), ...gameMoves(show, snapshot, room)];
  const candidates: (Candidate | false)[] = [
    ...moves.filter((move) => !room.cover || (move && BEHIND_A_COVER.includes(move[0]))),
    room.cover !== null && ['next', 'uncover', { type: 'cover', cover: null }],
    show.onAir.toRedo !== undefined && ['redo', 'Redo', { type: 'redo' }],
    ['pause', hold ? 'Resume' : 'Pause', { type: hold ? 'resume' : 'pause' }],
    [
      'holding',
      room.cover ? 'Back to the show' : 'Holding screen',
      { type: 'cover', cover: room.cover ? null : 'holding' },
    ],
    ['hide', room.hidden ? 'Show words' : 'Hide words', { type: 'hide', on: !room.hidden }],
    Boolean(roles?.givers.length) &&
      !room.noHost &&
      !room.giversConfirmed && ['monitor', 'Confirm givers', { type: 'confirm-givers' }],
    ...overlayOffers(show, snapshot),
    ...crowdOffers(show, room, room.cover !== null || moves.some((move) => move && move[0] === 'next')),
    ['arm', 'Arm', { type: 'arm' }],
    ['clear', 'Clear', { type: 'clear' }],
  ];
  return Object.fromEntries(
    candidates
      .filter((candidate) => candidate !== false)
      .map(([action, label, command]) => [
        action,
        { label: desk.buttons.find((button) => button.action === action)?.label ?? label, command },
      ]),
  );
}

function gameMoves(show: Show, { status, desk, job }: Snapshot, room: Room): (Candidate | false)[] {
  const { state } = show;
  /** The two bracket keys name who opens, or who buzzed when there are no buzzers. */
  function side(action: Action, team: Team): Candidate {
    if (status.awaiting !== 'buzz') return [action, 'Opens', { type: 'first', team }];
    const field = [...(job?.seats ?? []), ...(job?.out ?? [])];
    const contestants = Object.values(CONTESTANT).every((seat) => field.includes(seat));
    return [
      action,
      'Buzzed',
      { type: 'buzzed', seat: contestants ? CONTESTANT[team] : field[team === 'a' ? 0 : 1] },
    ];
  }
  const own = Object.entries(state.table?.game.keys ?? {}).map(
    ([action, { label = action, command }]): Candidate => [action, label, command],
  );
  const last = show.journal.current.past.at(-1);
  return [
    ...[...SHARED, ...own, side('left', 'a'), side('right-side', 'b')].filter(
      ([, , command]) => gameTakes(state, command) || show.asideFor(command),
    ),
    ...(inPlay(state)
      ? []
      : state.ledger.evening
        ? eveningOffers(show, state.ledger.evening)
        : [['next', 'start', { type: 'start' }] as Candidate]),
    state.table?.game.spareSource?.(state.table.charts) === 'all' &&
      gameTakes(state, { type: 'spareAll' }) && ['spare', desk.spareAll, { type: 'spare', of: 'all' }],
    gameTakes(state, { type: 'spareWord' }) && ['spare', 'Spare word', { type: 'spare', of: 'word' }],
    gameTakes(state, { type: 'spareAll' }) && ['spare-all', desk.spareAll, { type: 'spare', of: 'all' }],
    last !== undefined && ['undo', room.noHost ? 'Undo' : last.log, { type: 'undo' }],
  ];
}

/** Next gives the stage back, and goes no further, since the host cannot see what it would do. */
function interruptionMoves(show: Show, { interruption }: Snapshot, room: Room): (Candidate | false)[] {
  const { toUndo } = show.interruption;
  const rulings = room.buzzers.winner ? (['right', 'wrong'] as const) : [];
  return [
    ...rulings.map((type): Candidate => [type, type, { type }]),
    ['next', interruption.toggle.label, interruption.toggle.command],
    toUndo !== undefined && ['undo', toUndo, { type: 'undo' }],
  ];
}
