import type { Command, SharedCommand } from '../../wire/commands.ts';
import type { EveningCommand } from '../../wire/evening.ts';
import { sameName } from '../../wire/names.ts';
import { Refusal } from '../../wire/refusal.ts';
import { type Format, SEATS } from '../../wire/terms.ts';
import { inEnglish, inPlay, type ShowState, type Step } from '../state.ts';
import { refuseKnown } from './edit-teams.ts';
import { type Evening, teamInEnglish } from './evening.ts';
import { nextMatch } from './matches.ts';
import type { Planning } from './pace.ts';
import { comingNext } from './progress.ts';
import { nextSeating } from './seating.ts';
import { EVENING_COMMANDS } from './step.ts';
import { winnerOf } from './table.ts';
import { rulesOf } from './terms.ts';
import { boardTitle, entryTitle } from './titles.ts';

type Prepared = Pick<Step, 'command' | 'shows' | 'walkIn'>;

/** Null for a command that is not the evening's. One that is may come down to a `start` or a `correct`. */
export function prepareForEvening(
  state: ShowState,
  given: Command,
  world: Planning & { lineup(): { format: Format } },
): Prepared | null {
  const { evening } = state.ledger;
  if (given.type === 'next' && evening && !inPlay(state)) return prepareNext(evening, world);
  if (!EVENING_COMMANDS.includes(given.type)) return null;
  const command = given as EveningCommand;
  if (command.type === 'evening')
    return { command: { ...command, format: command.format ?? world.lineup().format } };
  if (command.type === 'add-entry' && command.slide) {
    const asked = command.slide;
    const slide = world.production().slides.find(({ id, name }) => id === asked || sameName(name, asked));
    if (!slide) throw new Refusal(409, `There is no slide "${asked}".`);
    return { command: { ...command, slide: slide.id } };
  }
  if (evening?.latest && (command.type === 'substitute' || command.type === 'rename-player')) {
    const seat = SEATS.find((each) => sameName(state.record?.players[each] ?? '', command.player));
    const replace = command.type === 'substitute';
    if (!seat || (replace && !inPlay(state))) return { command };
    // Someone from another team may be lent for the rest of a game.
    const seated = SEATS.some((each) => sameName(state.record?.players[each] ?? '', command.name));
    if (replace && seated) throw new Refusal(409, `${command.name} is in this game already.`);
    if (!replace && !sameName(command.player, command.name)) refuseKnown(evening, [command.name]);
    return { command: { type: 'correct', players: { [seat]: command.name }, ...(replace && { replace }) } };
  }
  return { command };
}

function prepareNext(evening: Evening, world: Planning): Prepared {
  const coming = comingNext(evening);
  if (!coming) return { command: { type: 'next' } };
  if (coming.beat === 'start') return { command: { type: 'start' } };
  const production = world.production();
  const entry = coming.beat === 'entry' ? evening.entries[coming.entry] : undefined;
  const slide = entry?.kind === 'slide' ? production.slides.find(({ id }) => id === entry.slide) : undefined;
  const title =
    coming.beat === 'table' ? boardTitle(evening, 'table') : entryTitle(production, evening, coming.entry);
  return {
    command: { type: 'next' },
    shows: `${coming.beat === 'up-next' ? 'Up next' : 'On stage'}: ${inEnglish(title)}`,
    ...(slide?.kind === 'walk-in' && { walkIn: true }),
  };
}

/** The evening's next game. Null if there is no evening, or the `start` names players for a game outside it. */
export function prepareEveningGame(state: ShowState, start: SharedCommand<'start'>, world: Planning) {
  const { evening } = state.ledger;
  if (!evening || inPlay(state) || Object.keys(start.players ?? {}).length) return null;
  const match = nextMatch(evening);
  if (!match) {
    const winner = teamInEnglish(evening, winnerOf(evening) ?? '');
    throw new Refusal(409, `The evening has been won by ${winner}. End it to play single games.`);
  }
  const seating = nextSeating(evening);
  if (!seating)
    throw new Refusal(409, 'Someone in this game has no partner, and nobody is free. Add a latecomer.');
  const { format = match.terms.format } = start;
  const rules = rulesOf(evening, { ...match, terms: { ...match.terms, format } }, world.rulesFor);
  return { entry: match.id, format, rules, ...seating };
}
