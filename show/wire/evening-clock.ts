import type { EveningClock } from './host-view.ts';

const timeOfDay = new Intl.DateTimeFormat(undefined, {
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
});
const inMinutes = (ms: number) => Math.round(ms / 60_000);

export interface ClockWords {
  /** As in "32 of 75 min". */
  elapsed: string;
  /** As in "Ends 21:40, 5 min over". */
  ends: string;
  over: boolean;
}

export function clockWords(
  { startedAt, endedAt, slotMs, now: part, laterMs }: EveningClock,
  now: number,
): ClockWords {
  const endsAt = endedAt ?? Math.max(now, part?.endsAt ?? now) + laterMs;
  const since = startedAt ?? now;
  const gone = Math.max(0, Math.floor(((endedAt ?? now) - since) / 60_000));
  const spare = slotMs === null ? 0 : inMinutes(slotMs) - inMinutes(endsAt - since);
  const verdict = spare < 0 ? `, ${-spare} min over` : spare > 0 ? `, ${spare} min to spare` : '';
  const ending =
    startedAt === null
      ? `Takes about ${inMinutes(endsAt - now)} min`
      : `${endedAt === null ? 'Ends' : 'Ended'} ${timeOfDay.format(endsAt)}`;
  return {
    elapsed: slotMs === null ? `${gone} min` : `${gone} of ${inMinutes(slotMs)} min`,
    ends: ending + verdict,
    over: spare < 0,
  };
}
