import { CONTROLS } from '../games/definitions.ts';
import type { Command } from '../wire/commands.ts';
import { Refusal } from '../wire/refusal.ts';
import type { Awaiting } from '../wire/state.ts';
import { momentOf, type ShowState } from './state.ts';

const WAITING_FOR: Record<Awaiting, string> = {
  start: 'no game is on',
  next: 'the show is waiting for "next"',
  guess: 'the show is waiting for a ruling on a guess',
  solve: 'the show is waiting for a ruling on a try at the answer',
  pick: 'the giver has to pick an unused clue',
  option: 'the giver has to choose "pass" or "play"',
  buzz: 'the show is waiting for a buzz',
};

export function notNow(state: ShowState, command: Command): Refusal {
  const awaiting = momentOf(state)?.status.awaiting ?? 'start';
  if (command.type === 'correct' && awaiting !== 'start') {
    return new Refusal(
      409,
      'That score cannot be set now. Scores can be corrected from the first round on, and only one team can be at the goal.',
    );
  }
  if (command.type === 'spare' && awaiting !== 'start')
    return new Refusal(409, 'There is no spare for that just now.');
  const own = state.table?.game.refusals[command.type] ?? CONTROLS.commands[command.type]?.only;
  const reason = (awaiting === 'guess' && own) || WAITING_FOR[awaiting];
  return new Refusal(409, `"${command.type}" is not possible now: ${reason}.`);
}
