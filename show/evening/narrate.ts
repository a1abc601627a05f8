import type { Happening } from '../engine/game.ts';
import { CONTROLS } from '../games/definitions.ts';
import type { SharedCommand } from '../wire/commands.ts';
import { OUTCOME_CUES } from '../wire/cues.ts';
import { ILLEGAL_NAMES } from '../wire/terms.ts';
import { isVerdict } from '../wire/typed.ts';
import { inEnglish, momentOf, presentedOf, type ShowState, type Step } from './state.ts';
import type { Stepped } from './step.ts';

const captionOf = (state: ShowState) => inEnglish(presentedOf(state)?.lines[0] ?? '');
const headingOf = (state: ShowState) => inEnglish(presentedOf(state)?.heading ?? '');

/** One line of the log. It is stored with its step, so it never changes. */
export function narrate(before: ShowState, { command, typed }: Step, { state, cues, log }: Stepped): string {
  if (log) return log;
  const status = momentOf(before)?.status;
  const { players = { p1: '', p2: '', p3: '', p4: '' }, gameName = '' } = state.record ?? {};
  const happening: Happening = {
    players,
    giver: status?.turn ? players[status.turn.giver] : '',
    guesser: status?.turn ? players[status.turn.guesser] : '',
    target: (status && (before.table?.game.presenter.target?.(status) ?? status.word)) ?? '',
    arrival: () => (headingOf(state) === headingOf(before) ? captionOf(state) : headingOf(state)),
    rows: () => presentedOf(state)?.desk?.rows ?? [],
  };
  const own = (state.table?.game ?? CONTROLS).commands[command.type];
  const told = own?.log?.(happening, command) ?? shared(happening, command as Shared, gameName);
  const line = typed && isVerdict(command.type) ? `${told}, typed “${typed.text}”` : told;
  return cues.some(({ name }) => OUTCOME_CUES.includes(name)) ? `${line}. ${captionOf(state)}` : line;
}

type Shared = SharedCommand | { type: 'timeUp' } | { type: 'guess'; text: string };

const listed = (values: object | undefined, name: (key: string) => string) =>
  Object.entries(values ?? {}).map(([key, value]) => `${name(key)} to ${value}`);

function shared(
  { players, giver, guesser, target, arrival }: Happening,
  command: Shared,
  gameName: string,
): string {
  switch (command.type) {
    case 'start':
      return `${gameName} began: ${players.p1} and ${players.p2} against ${players.p3} and ${players.p4}`;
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
    case 'guess':
      return `${guesser} typed “${command.text}” for ${target}`;
    case 'pass':
      return `Passed on ${target}`;
    case 'timeUp':
      return `Time ran out on ${target}`;
    case 'buzzed':
      return `${players[command.seat]} buzzed first`;
    case 'spare':
      return command.of === 'word'
        ? `Swapped ${target} for a spare`
        : 'Swapped the material in play for a spare';
    case 'correct':
      return `Corrected ${[
        ...listed(command.score, (team) => `${players[team === 'a' ? 'p1' : 'p3']}'s score`),
        ...listed(command.pots, (pot) => `the ${pot}`),
        ...listed(
          command.players,
          (seat) => `the ${command.replace ? 'player' : 'name'} in seat ${seat.slice(1)}`,
        ),
      ].join(', ')}`;
    case 'abandon':
      return 'The game was abandoned';
    case 'retire':
      return 'The champion retired';
    case 'carry-money':
      return `Pots and totals were carried over from "${command.from}" to "${command.to}"`;
    case 'forget-played':
      return 'All words were marked as unplayed';
    case 'restore-books':
      return 'Pots and champions were restored from a show file';
    default:
      return arrival();
  }
}
