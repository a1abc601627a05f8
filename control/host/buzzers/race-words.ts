import type { BuzzerPanel } from '../../../show/wire/buzzer-panel.ts';

const JOB_WORDS = {
  answer: 'to answer',
  pass: 'may press to pass',
  'have-it': 'may press “I have it”',
  review: 'may press to see the clues',
};

/** The state of the buzzers, for a glance. */
export function raceWords({ state, job, order, players, learning, checking }: BuzzerPanel) {
  const names = (lamp: string) => players.filter((player) => player.lamp === lamp).map(({ name }) => name);
  if (learning.length) return { tone: 'busy', headline: 'Assigning', detail: 'Presses do not count' };
  if (checking) return { tone: 'busy', headline: 'Buzzer check', detail: 'Presses do not count' };
  if (state === 'won') {
    const detail = order.slice(1).map((finish) => `${finish.name} ${margin(finish)}`);
    return { tone: 'won', headline: order[0]?.name ?? '', detail: detail.join(' · ') || 'Buzzed first' };
  }
  if (state !== 'closed') {
    const ready = names('ready');
    const detail = ready.length > 4 ? `${ready.length} players` : ready.join(', ');
    return { tone: 'armed', headline: state === 'armed' ? 'Armed' : 'Re-armed', detail };
  }
  const [lit] = names('first');
  if (lit && job?.job === 'have-it') return { tone: 'won', headline: lit, detail: 'Has it' };
  if (!job || job.job === 'race' || job.job === 'host-race')
    return { tone: 'closed', headline: 'Closed', detail: 'No race is open' };
  const seats = players.filter(({ id }) => job.seats.some((seat) => seat === id)).map(({ name }) => name);
  return { tone: 'closed', headline: 'Buzzers', detail: `${seats.join(' or ')} ${JOB_WORDS[job.job]}` };
}

export const milliseconds = (ms: number): string =>
  ms < 10_000 ? `${ms < 100 ? ms.toFixed(1) : Math.round(ms)} ms` : `${Math.round(ms / 1000)} s`;

/** How far behind the winner a press was. */
export function margin({ ms, tied }: BuzzerPanel['order'][number]): string {
  if (tied) return 'tied, lost the draw';
  return ms < 0 ? `−${milliseconds(-ms)}, came in too late` : `+${milliseconds(ms)}`;
}
