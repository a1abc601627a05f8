import { GAMES } from '../games/definitions.ts';
import type { CueName } from '../wire/cues.ts';
import { CONTESTANT } from '../wire/seating.ts';
import { ILLEGAL_NAMES } from '../wire/terms.ts';
import type { Step } from './journal-format.ts';
import { momentOf, type ShowState } from './state.ts';
import type { Stepped } from './step.ts';

const OUTCOMES: CueName[] = ['round-win', 'round-lost', 'pot-win', 'jackpot', 'champion', 'game-win'];

export function presentedOf({ ledger, table }: ShowState) {
  return table && GAMES[table.format].presenter.present(table.game, momentOf(ledger, table));
}

/** One line of the log. */
export function narrate(before: ShowState, step: Step, { state, cues }: Stepped): string {
  const line = describe(before, step, state);
  return cues.some(({ name }) => OUTCOMES.includes(name)) ? `${line}. ${presentedOf(state)?.caption}` : line;
}

const listed = (values: object | undefined, name: (key: string) => string) =>
  Object.entries(values ?? {}).map(([key, value]) => `${name(key)} to ${value}`);

function describe(before: ShowState, { command }: Step, after: ShowState): string {
  const status = before.table && momentOf(before.ledger, before.table).status;
  const players = after.table?.players;
  const [giver, guesser] = [status?.turn?.giver, status?.turn?.guesser].map(
    (seat) => seat && players?.[seat],
  );
  const target = status?.awaiting === 'solve' ? 'the puzzle' : status?.word;
  switch (command.type) {
    case 'start':
      return `${GAMES[command.format ?? 'super-password'].name} began: ${players?.p1} and ${players?.p2} against ${players?.p3} and ${players?.p4}`;
    case 'next':
    case 'toss-up': {
      const shown = presentedOf(after);
      const moved = shown?.desk.heading !== presentedOf(before)?.desk.heading;
      return (moved ? shown?.desk.heading : shown?.caption) ?? '';
    }
    case 'right':
      return `Right: ${guesser} got ${target}`;
    case 'wrong':
      return `Wrong: ${guesser} missed ${target}`;
    case 'close':
      return `Close: ${guesser} has another try at ${target}`;
    case 'illegal':
      return `Illegal clue from ${giver} on ${target}${command.kind ? ` (${ILLEGAL_NAMES[command.kind].toLowerCase()})` : ''}`;
    case 'clue':
      return `${giver} gave ${command.text ? `“${command.text}”` : 'a clue'} for ${target}`;
    case 'pick':
      return `${giver} gave ${guesser} clue ${command.clue}: ${presentedOf(after)?.desk.rows[command.clue - 1]?.text}`;
    case 'pass':
      return `Passed on ${target}`;
    case 'play':
      return `${giver} chose to play ${target}`;
    case 'timeUp':
      return `Time ran out on ${target}`;
    case 'first':
      return `${players?.[CONTESTANT[command.team]]}'s team is to open`;
    case 'buzzed':
      return `${players?.[command.seat]} buzzed first`;
    case 'spare':
      return command.of === 'word'
        ? `Swapped ${target} for a spare`
        : 'Swapped the material in play for a spare';
    case 'correct':
      return `Corrected ${[
        ...listed(command.score, (team) => `${players?.[team === 'a' ? 'p1' : 'p3']}'s score`),
        ...listed(command.pots, (pot) => `the ${pot}`),
        ...listed(command.players, (seat) => `the name in seat ${seat.slice(1)}`),
      ].join(', ')}`;
    default:
      return PLAIN[command.type] ?? command.type;
  }
}

const PLAIN: Partial<Record<Step['command']['type'], string>> = {
  'spend-clue': 'Counted a clue that got no guess',
  'in-time': 'That guess was in time',
  'end-round': 'The host ended the round',
  'skip-cashword': 'Skipped Cashword',
  abandon: 'The game was abandoned',
  retire: 'The champion retired',
  'forget-played': 'All words were marked as unplayed',
  'restore-books': 'Pots and champions were restored from a show file',
};
