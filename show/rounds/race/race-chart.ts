import { assign, emit, type SnapshotFrom, setup } from 'xstate';

export const FALSE_START_MS = 250;
/** A press longer ago than this was not a try at the race that is being armed. */
const FALSE_START_SHOWN_MS = 3000;

export interface Press {
  player: string;
  at: number;
  /** It could not be told apart from another press, and a draw has put them in order. */
  tied?: boolean;
}

export interface Lockout {
  /** Who is in the race. */
  field: string[];
  armedAt: number;
  /** Those who have had their answer. */
  out: string[];
  /** Those whom the host has locked out, from race to race. */
  barred: string[];
  /** Each player's latest press before arming. */
  falseStarts: Press[];
  /** The winner, then the others. */
  order: Press[];
  /** The game asked for this race, so it is told who won. */
  forGame: boolean;
}

export type RaceEvent =
  | ({ type: 'press' } & Press)
  /** Opens a race, without those who are `out` of it. */
  | { type: 'arm'; at: number; field: string[]; out?: string[]; forGame?: boolean }
  | { type: 'wrong' | 'void'; at: number }
  /** The game says who is answering: the winner, someone whom the host has named, or someone after an undo. */
  | { type: 'answer'; player: string }
  /** A ruling on the host's own race has been undone. */
  | { type: 'recognise'; player: string; field: string[] }
  | { type: 'clear' }
  | { type: 'bar'; player: string; on: boolean };

/** What a race leads to. None of them comes of an event that the game sends, so there can be no loop. */
export type RaceEffect = { type: 'announce' | 'report'; winner: string } | { type: 'takeBack' };

export const contenders = ({ field, out, barred }: Lockout): string[] =>
  field.filter((player) => !out.includes(player) && !barred.includes(player));

export const serving = (lockout: Lockout, at: number): string[] =>
  lockout.falseStarts.filter((early) => at < early.at + FALSE_START_MS).map(({ player }) => player);

/** Arming and locks are judged by the time of the press, whenever it arrives. */
export const counts = (lockout: Lockout, { player, at }: Press): boolean =>
  at >= lockout.armedAt &&
  contenders(lockout).includes(player) &&
  !serving(lockout, at).includes(player) &&
  !lockout.order.some((earlier) => earlier.player === player);

const opened = (lockout: Lockout, at: number) => ({
  armedAt: at,
  order: [],
  falseStarts: lockout.falseStarts.filter(
    (early) =>
      early.at > Math.max(at - FALSE_START_SHOWN_MS, lockout.armedAt) || at < early.at + FALSE_START_MS,
  ),
});

const chart = setup({
  types: {
    context: {} as Lockout,
    events: {} as RaceEvent,
    emitted: {} as RaceEffect,
    tags: {} as 'open' | 'won',
  },
  guards: {
    inTime: ({ context, event }) => event.type === 'press' && counts(context, event),
    beforeArming: ({ context, event }) => event.type === 'press' && event.at < context.armedAt,
    othersLeft: ({ context }) => contenders(context).some((player) => player !== context.order[0]?.player),
    armsWithSomeoneOut: ({ event }) => event.type === 'arm' && Boolean(event.out?.length),
    winsForGame: ({ context, event }) => context.forGame && event.type === 'press' && counts(context, event),
    someoneOut: ({ context }) => context.out.length > 0,
  },
  actions: {
    announce: emit(({ context }) => ({ type: 'announce' as const, winner: context.order[0]?.player ?? '' })),
    report: emit(({ context }) => ({ type: 'report' as const, winner: context.order[0]?.player ?? '' })),
    takeBack: emit({ type: 'takeBack' }),
    setField: assign(({ event }) =>
      event.type === 'arm'
        ? { field: event.field, out: event.out ?? [], forGame: event.forGame ?? false }
        : {},
    ),
    open: assign(({ context, event }) => ('at' in event ? opened(context, event.at) : {})),
    place: assign(({ context, event }) => {
      if (event.type !== 'press') return {};
      const { player, at, tied } = event;
      const [winner, ...others] = [...context.order, { player, at, tied }];
      return { order: [winner, ...others.sort((a, b) => a.at - b.at)] };
    }),
    recognise: assign(({ context, event }) => {
      if (event.type !== 'recognise' && event.type !== 'answer') return {};
      const { player } = event;
      return {
        order: context.order[0]?.player === player ? context.order : [{ player, at: context.armedAt }],
        out: context.out.filter((one) => one !== player),
        field: event.type === 'recognise' ? event.field : context.field,
        forGame: event.type === 'answer',
      };
    }),
    lockButton: assign(({ context, event }) => {
      if (event.type !== 'press') return {};
      const others = context.falseStarts.filter(({ player }) => player !== event.player);
      return { falseStarts: [...others, { player: event.player, at: event.at }] };
    }),
    putWinnerOut: assign(({ context }) => ({
      out: [...context.out, ...context.order.slice(0, 1).map(({ player }) => player)],
    })),
    bar: assign(({ context, event }) => {
      if (event.type !== 'bar') return {};
      const others = context.barred.filter((player) => player !== event.player);
      return { barred: event.on ? [...others, event.player] : others };
    }),
  },
});

const falseStart = { guard: 'beforeArming', actions: 'lockButton' } as const;
const latePress = [{ guard: 'inTime', actions: 'place' }, falseStart] as const;
const freshRace = [
  { guard: 'armsWithSomeoneOut', target: 'rearmed', actions: ['setField', 'open'] },
  { target: 'armed', actions: ['setField', 'open'] },
] as const;
const whileOpen = {
  press: [
    { guard: 'winsForGame', target: 'won', actions: ['place', 'announce', 'report'] },
    { guard: 'inTime', target: 'won', actions: ['place', 'announce'] },
    falseStart,
  ],
  arm: [
    { guard: 'armsWithSomeoneOut', target: 'rearmed', actions: 'setField' },
    { target: 'armed', actions: 'setField' },
  ],
  clear: 'closed',
} as const;

/** Who may buzz, and who did. Presses must come in the order that `fairOrder` gives them. */
export const raceChart = chart.createMachine({
  id: 'lockout',
  initial: 'closed',
  context: { field: [], armedAt: 0, out: [], barred: [], falseStarts: [], order: [], forGame: false },
  on: {
    bar: { actions: 'bar' },
    answer: { target: '.answering', actions: 'recognise' },
    recognise: { target: '.won', actions: 'recognise' },
  },
  states: {
    closed: {
      description: 'No race. A press locks that button for 250 ms.',
      entry: assign({ forGame: false }),
      on: { arm: freshRace, press: { actions: 'lockButton' } },
    },
    armed: { description: 'The first press wins.', tags: 'open', on: whileOpen },
    rearmed: { description: 'After a wrong answer, the others race.', tags: 'open', on: whileOpen },
    won: {
      description: 'Everyone else is locked out. Later presses are timed.',
      tags: 'won',
      on: {
        press: latePress,
        wrong: [{ guard: 'othersLeft', target: 'rearmed', actions: ['putWinnerOut', 'open'] }, 'closed'],
        void: [
          { guard: 'someoneOut', target: 'rearmed', actions: 'open' },
          { target: 'armed', actions: 'open' },
        ],
        arm: freshRace,
        clear: 'closed',
      },
    },
    answering: {
      description: 'The game has the buzz. It rules on it, and says what comes next.',
      tags: 'won',
      on: { press: latePress, void: { actions: 'takeBack' }, arm: freshRace, clear: 'closed' },
    },
  },
});

export type RaceSnapshot = SnapshotFrom<typeof raceChart>;

export const winnerOf = (race: RaceSnapshot): string | null =>
  (race.hasTag('won') && race.context.order[0]?.player) || null;
