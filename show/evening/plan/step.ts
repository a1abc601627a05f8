import type { Cue } from '../../wire/cues.ts';
import { type EveningCommand, eveningCommands, PLAN_NAMES } from '../../wire/evening.ts';
import { sameName } from '../../wire/names.ts';
import { Refusal } from '../../wire/refusal.ts';
import { nameOf, renamed, resolve } from '../people.ts';
import { bookOf, inEnglish, inPlay, type Ledger, type ShowState, type Step } from '../state.ts';
import { buildEvening, memberNamed } from './build.ts';
import {
  addEntry,
  changeEntry,
  entryToSkip,
  moveEntry,
  removeEntry,
  skipEntry,
  withLength,
} from './edit-order.ts';
import { latecomer, memberCalled, noShow, refuseKnown } from './edit-teams.ts';
import { type Evening, membersOf, nextEntryId, teamOfPlayer, withTeam } from './evening.ts';
import { gamesOf, matchesOf } from './matches.ts';
import { advance, withRecord } from './progress.ts';
import { withEvening } from './season.ts';
import { withEveryName, withMembers, withSeatsChanged } from './seating.ts';
import { winnerOf } from './table.ts';
import { titleOf } from './titles.ts';

export const EVENING_COMMANDS = Object.keys(eveningCommands([], []));

export function openEvening({ evening }: Ledger): Evening {
  if (!evening) throw new Refusal(409, 'No evening is planned. Plan one on the Evening page.');
  return evening;
}

/** Everyone in the evening becomes a known person, so that they keep their id whatever their name becomes. */
function holding(state: ShowState, evening: Evening): ShowState {
  const known = state.ledger.people;
  const added = membersOf(evening).flatMap(({ person, name }) => (known[person] ? [] : [[person, { name }]]));
  const people = added.length ? { ...known, ...Object.fromEntries(added) } : known;
  return { ...state, ledger: { ...state.ledger, people, evening } };
}

function closed(state: ShowState): ShowState {
  const { seasons = [], evening, people } = state.ledger;
  return {
    ...state,
    ledger: {
      ...state.ledger,
      evening: null,
      ...(evening && !inPlay(state) && state.record && { offStage: state.record.id }),
      seasons: withEvening(seasons, evening, people),
    },
  };
}

export function advanceEvening(state: ShowState, step: Step): { state: ShowState; cues: Cue[]; log: string } {
  const { evening, cues } = advance(openEvening(state.ledger), step.wall, !step.walkIn);
  return { state: holding(state, evening), cues, log: step.shows ?? '' };
}

/** Carries out one of `EVENING_COMMANDS`. */
export function changeEvening(state: ShowState, step: Step): { state: ShowState; log: string } {
  const command = step.command as EveningCommand;
  if (command.type === 'evening') {
    if (inPlay(state))
      throw new Refusal(409, 'A game is on. Finish or abandon it before planning an evening.');
    const evening = buildEvening({ format: '', ...command }, state.ledger.people, step.wall);
    const log = `Planned an evening: ${PLAN_NAMES[evening.plan]}, ${command.teams.length} teams, ${gamesOf(evening).length} games`;
    return { state: holding(closed(state), evening), log };
  }
  const evening = openEvening(state.ledger);
  if (command.type === 'end-evening') return { state: closed(state), log: 'The evening was ended' };
  if (command.type === 'rename-player') return rename(state, evening, command);
  const [changed, log] = edit(state, evening, command, step.wall);
  return { state: holding(state, changed), log };
}

function edit(
  state: ShowState,
  evening: Evening,
  command: Exclude<EveningCommand, { type: 'evening' | 'end-evening' | 'rename-player' }>,
  wall: number,
): [Evening, log: string] {
  const { people } = state.ledger;
  function called(id: string, within = evening): string {
    const match = matchesOf(within).find((each) => each.id === id);
    return match ? `“${inEnglish(titleOf(within, match))}”` : `a ${within.entries[id]?.kind}`;
  }
  switch (command.type) {
    case 'change-evening': {
      const { minutes = evening.minutes, season = evening.season, restartClock, length } = command;

      const startedAt = restartClock ? wall : evening.startedAt;
      return [
        { ...(length ? withLength(evening, length) : evening), minutes, season, startedAt },
        length
          ? `The games that are left are now ${length}`
          : restartClock
            ? "The evening's clock was restarted"
            : "Changed the evening's slot or season",
      ];
    }
    case 'latecomer': {
      const joined = latecomer(evening, command, people);
      const [team, { members }] = teamOfPlayer(joined, command.players[0] ?? '');
      const first = gamesOf(joined).find(({ state, teams }) => state === 'due' && teams.includes(team));
      const names = members.map(({ name }) => name).join(' and ');
      const place = first ? `. ${names} will play in ${called(first.id, joined)}` : '';
      return [joined, `${command.players.join(' and ')} joined the evening${place}`];
    }
    case 'no-show': {
      const seated = inPlay(state) ? Object.values(state.record?.players ?? {}) : [];
      const playing = command.players.find((player) => seated.some((name) => sameName(name, player)));
      if (playing)
        throw new Refusal(
          409,
          `${playing} is in the game that is on. Substitute someone, or abandon it first.`,
        );
      return [noShow(evening, command), `No-show: ${command.players.join(' and ')}`];
    }
    case 'substitute': {
      const leaving = memberCalled(evening, command.player);
      refuseKnown(evening, [command.name], `To have a partner lent, mark only ${leaving.name} as missing.`);
      const changed = withMembers(evening, (each) =>
        each === leaving ? memberNamed(people, command.name) : each,
      );
      return [changed, `${command.name} took the place of ${leaving.name}`];
    }
    case 'name-team': {
      const [team] = teamOfPlayer(evening, command.player);
      return [
        withTeam(evening, team, { name: command.name }),
        `${command.player}'s team is now called “${command.name}”`,
      ];
    }
    case 'add-entry': {
      const changed = addEntry(evening, command);
      return [changed, `Added ${called(nextEntryId(evening), changed)} to the running order`];
    }
    case 'move-entry':
      return [moveEntry(evening, command), `Moved ${called(command.entry)} in the running order`];
    case 'skip-entry':
      return [
        skipEntry(evening, command),
        `${command.on === false ? 'Put back' : 'Skipped'} ${called(entryToSkip(evening, command))}`,
      ];
    case 'remove-entry':
      return [removeEntry(evening, command), `Removed ${called(command.entry)} from the running order`];
    case 'change-entry':
      return [changeEntry(evening, command), `Changed how ${called(command.entry)} is played`];
  }
}

function rename(state: ShowState, evening: Evening, { player, name }: EveningCommand<'rename-player'>) {
  const member = memberCalled(evening, player);
  const others = membersOf(evening)
    .map(({ person }) => person)
    .filter((person) => person !== member.person);
  if (!sameName(player, name)) refuseKnown(evening, [name]);
  const people = { ...state.ledger.people, ...renamed(state.ledger.people, member.person, name, others) };
  const corrected = { ...state, ledger: { ...state.ledger, people } };
  return {
    state: holding(corrected, withNamesOf(evening, corrected.ledger)),
    log: `Corrected ${member.name} to ${name}`,
  };
}

const withNamesOf = (evening: Evening, { people }: Ledger) =>
  withEveryName(evening, ({ person, name }) => ({
    person: resolve(people, person),
    name: nameOf(people, person, name),
  }));

/** Notes who has won the evening's prize in the record of its last game, where Results will find it. */
export function withEveningPrize(state: ShowState): ShowState {
  const {
    ledger: { evening },
    record,
  } = state;
  const prize = record?.prizes?.evening;
  if (!evening?.latest || !record || !prize) return state;
  const winners = evening.teams[winnerOf(evening) ?? '']?.members;
  return { ...state, record: { ...record, eveningPrize: winners ? { prize, winners } : null } };
}

/** After a step of the game, or a correction to it. */
export function followGame(before: ShowState, after: ShowState, step: Step): ShowState {
  const { ledger, record, table } = after;
  if (!ledger.evening || !record || !table) return after;
  const { latest } = ledger.evening;
  // A champion may be retired by the rules, or by the host.
  const reigns = bookOf(ledger, record.format).champion !== null;
  const reseated =
    latest && before.record && step.command.type === 'correct' && step.seating
      ? withNamesOf(withSeatsChanged(ledger.evening, before.record.people, record), ledger)
      : ledger.evening;
  const evening = withRecord(
    reseated,
    record,
    { ...table.game.presenter.lineup(table.charts), reigns },
    step.wall,
  );
  return { ...after, ledger: { ...ledger, evening } };
}
