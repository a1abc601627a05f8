import { tidyTyped } from '../../../show/evening/typed/judging.ts';
import type { Command } from '../../../show/wire/commands.ts';
import type { SeatView } from '../../../show/wire/seat-view.ts';
import { isVerdict } from '../../../show/wire/typed.ts';

/** Whether a seat's view offers one of the show's own commands. */
export function seatMay({ can, typing, controls }: SeatView, { type, ...fields }: Command): boolean {
  if (type === 'pass' || type === 'play' || type === 'pick') return can[type];
  if (type === 'clue')
    return typing?.kind === 'clue' && typing.open && tidyTyped(String(fields.text ?? '')) !== '';
  if (!controls) return false;
  if (isVerdict(type)) return controls.rulings.includes(type);
  if (type === 'in-time') return controls.inTime;
  // Nobody names the other players, or who opens.
  if (type === 'start') return controls.lobby !== null && !fields.players && !fields.first;
  return type === controls.hold;
}
