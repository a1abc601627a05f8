import type { Rules } from '../engine/game.ts';
import { ruleSetOf } from '../games/definitions.ts';
import type { Say } from '../wire/catalogue.ts';
import type { Command, SharedCommand } from '../wire/commands.ts';
import { nameInBothSeats } from '../wire/names.ts';
import type { Production } from '../wire/production.ts';
import { Refusal } from '../wire/refusal.ts';
import { CONTESTANT } from '../wire/seating.ts';
import { type Format, TEAMS } from '../wire/terms.ts';
import { type Material, prepareSpare, topUp } from './dealing.ts';
import { correctedSeating, newcomers, playedWith, renamed, type Seating } from './people.ts';
import { prepareEveningGame, prepareForEvening } from './plan/prepare.ts';
import { type Lineup, nextGame } from './running-order.ts';
import { bookOf, inPlay, type ShowJournal, type ShowState, type Step } from './state.ts';
import type { Judging } from './typed/judging.ts';

/** All that a show takes from outside itself. */
export interface World extends Material {
  /** Monotonic milliseconds. */
  now(): number;
  random(): number;
  lineup(): Lineup;
  rulesFor(format: Format): Rules;
  /** The language of the room, the players and the script. */
  say(): Say;
  production(): Production;
  judge: Judging;
  noHost(): boolean;
}

type Prepared = Omit<Step, 'at' | 'wall'>;

/** Settles whatever a command leaves to chance, settings or the library, so that its step can be pure. */
export function prepare(state: ShowState, given: Command, world: World, journal: ShowJournal): Prepared {
  const { ledger, record, table } = state;
  const forEvening = prepareForEvening(state, given, world);
  if (forEvening?.command.type === 'start' || forEvening?.command.type === 'correct')
    return prepare(state, forEvening.command, world, journal);
  if (forEvening) return forEvening;
  const command = given as SharedCommand;
  if (command.type === 'start') {
    const planned = prepareEveningGame(state, command, world);
    const { format, players, people } = planned ?? nextGame(state, world.lineup(), command);
    const prizes = prizesIn(format, world.production(), planned !== null);
    const twice = nameInBothSeats(players);
    // Namesakes are two people if the command names both, or they have just played each other.
    const namesakes = TEAMS.map((team) => CONTESTANT[team]).every(
      (seat) => command.players?.[seat] || record?.people[seat] === people[seat],
    );
    if (twice && !namesakes && !inPlay(state)) throw new Refusal(409, twice);
    return {
      command: { ...command, format },
      opening: {
        id: journal.nextId,
        rules: planned?.rules ?? world.rulesFor(format),
        drawn: world.random() < 0.5 ? 'a' : 'b',
        ...(prizes && { prizes }),
      },
      ...(planned && { entry: planned.entry }),
      seating: { seats: { players, people }, known: newcomers(ledger.people, players, people) },
      dealt: topUp(state, ruleSetOf(format).game, [], world),
    };
  }
  if (command.type === 'correct' || command.type === 'retire') {
    const format = command.format ?? record?.format ?? world.lineup().format;
    const seating = command.type === 'correct' ? seatingAfter(state, format, command, journal) : undefined;
    const unit = record?.format === format && inPlay(state) ? record.unit : world.rulesFor(format).unit;
    return { command: { ...command, format }, seating, ...('pots' in command && { unit }) };
  }
  if (command.type === 'restore-books') return { command: { ...command, books: withUnits(command, world) } };
  const dealt = table && inPlay(state) ? topUp(state, table.game, table.hand, world) : [];
  return {
    ...(command.type === 'spare' ? prepareSpare(state, command.of, world, journal) : { command }),
    ...(dealt.length && { dealt }),
  };
}

function prizesIn(
  format: Format,
  { prizes }: Production,
  inEvening: boolean,
): Record<string, string> | undefined {
  const named = [
    'game',
    ...(inEvening ? ['evening'] : []),
    ...Object.keys(ruleSetOf(format).game.potNames),
  ].flatMap((won) => (prizes[won]?.name ? [[won, prizes[won].name]] : []));
  return named.length ? Object.fromEntries(named) : undefined;
}

/** A version 1 book names no unit, and is in the one that its rule set has now. */
const withUnits = ({ books }: SharedCommand<'restore-books'>, world: World) =>
  Object.fromEntries(
    Object.entries(books).map(([format, book]) => [
      format,
      { units: { unit: world.rulesFor(format).unit, otherPots: [], otherTotals: [] }, ...book },
    ]),
  );

function seatingAfter(
  state: ShowState,
  format: Format,
  { players = {}, replace = false }: SharedCommand<'correct'>,
  journal: ShowJournal,
): Seating | undefined {
  const { ledger, record } = state;
  if (!Object.keys(players).length) return undefined;
  if (replace && !(inPlay(state) && record?.format === format))
    throw new Refusal(409, 'A player can be replaced only during their game.');
  const games = journal.historySoFar();
  if (record?.format === format)
    return correctedSeating(ledger.people, record, players, { replace, inPlay: inPlay(state), games });
  const { champion } = bookOf(ledger, format);
  const name = champion && players[champion.seat];
  if (!name) return undefined;
  const present = record && inPlay(state) ? Object.values(record.people) : [];
  const others = [...present, ...playedWith(ledger.people, games, champion.person)];
  return { known: renamed(ledger.people, champion.person, name, others) };
}
