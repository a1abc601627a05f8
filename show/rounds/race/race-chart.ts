import { assign, type SnapshotFrom, setup } from 'xstate';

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
}

export type LockoutEvent =
  | { type: 'arm'; at: number; field: string[] }
  | ({ type: 'press' } & Press)
  | { type: 'wrong' | 'void'; at: number }
  /** The game says who is answering, with no press: the host has named them, or undone a ruling. */
  | { type: 'recognise'; player: string }
  | { type: 'clear' }
  | { type: 'bar'; player: string; on: boolean };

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
  types: { context: {} as Lockout, events: {} as LockoutEvent },
  guards: {
    inTime: ({ context, event }) => event.type === 'press' && counts(context, event),
    beforeArming: ({ context, event }) => event.type === 'press' && event.at < context.armedAt,
    othersLeft: ({ context }) => contenders(context).some((player) => player !== context.order[0]?.player),
    someoneOut: ({ context }) => context.out.length > 0,
  },
  actions: {
    setField: assign(({ event }) => (event.type === 'arm' ? { field: event.field, out: [] } : {})),
    open: assign(({ context, event }) => ('at' in event ? opened(context, event.at) : {})),
    place: assign(({ context, event }) => {
      if (event.type !== 'press') return {};
      const { player, at, tied } = event;
      const [winner, ...others] = [...context.order, { player, at, tied }];
      return { order: [winner, ...others.sort((a, b) => a.at - b.at)] };
    }),
    recognise: assign(({ context, event }) => {
      if (event.type !== 'recognise') return {};
      const { player } = event;
      return { order: [{ player, at: context.armedAt }], out: context.out.filter((one) => one !== player) };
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
const firstPress = { guard: 'inTime', target: 'won', actions: 'place' } as const;
const freshRace = { target: 'armed', actions: ['setField', 'open'] } as const;

/** Who may buzz, and who did. Presses must come in the order that `fairOrder` gives them. */
export const lockoutMachine = chart.createMachine({
  id: 'lockout',
  initial: 'closed',
  context: { field: [], armedAt: 0, out: [], barred: [], falseStarts: [], order: [] },
  on: { bar: { actions: 'bar' }, recognise: { target: '.won', actions: 'recognise' } },
  states: {
    closed: {
      description: 'No race. A press locks that button for 250 ms.',
      on: { arm: freshRace, press: { actions: 'lockButton' } },
    },
    armed: {
      description: 'The first press wins.',
      on: { press: [firstPress, falseStart], arm: { actions: 'setField' }, clear: 'closed' },
    },
    won: {
      description: 'Everyone else is locked out. Later presses are timed.',
      on: {
        press: [{ guard: 'inTime', actions: 'place' }, falseStart],
        wrong: [{ guard: 'othersLeft', target: 'rearmed', actions: ['putWinnerOut', 'open'] }, 'closed'],
        void: [
          { guard: 'someoneOut', target: 'rearmed', actions: 'open' },
          { target: 'armed', actions: 'open' },
        ],
        arm: freshRace,
        clear: 'closed',
      },
    },
    rearmed: {
      description: 'After a wrong answer, the others race.',
      on: { press: [firstPress, falseStart], arm: { target: 'armed', actions: 'setField' }, clear: 'closed' },
    },
  },
});

export type LockoutSnapshot = SnapshotFrom<typeof lockoutMachine>;

export const isOpen = ({ value }: LockoutSnapshot): boolean => value === 'armed' || value === 'rearmed';

export const winnerOf = ({ value, context }: LockoutSnapshot): string | null =>
  (value === 'won' && context.order[0]?.player) || null;
