import type { Lockout, RaceEffect } from '../../../show/rounds/race/race-chart.ts';
import type { Parts } from '../parts.ts';
import type { Referee } from './referee.ts';
import type { Roster } from './roster.ts';
import { sendIfPossible } from './turn-jobs.ts';

/** Carries out what the race chart has emitted. */
export function carryOut(
  effect: RaceEffect,
  { order }: Lockout,
  parts: Parts<'cue' | 'note' | 'send'>,
  { roster, referee }: { roster: Roster; referee: Referee },
): void {
  switch (effect.type) {
    case 'announce': {
      parts.cue([{ name: 'buzz', ...roster.about(effect.winner) }]);
      const tied = order.filter((press) => press.tied).map(({ player }) => roster.nameOf(player));
      if (tied.length) parts.note(`Buzzer tie between ${tied.join(' and ')}. The draw went to ${tied[0]}`);
      return;
    }
    case 'report':
      if (!sendIfPossible(parts, { type: 'buzzed', seat: effect.winner })) parts.send({ type: 'clear' });
      return;
    case 'takeBack':
      referee.takeBack();
      return;
    default:
      effect satisfies never;
  }
}
