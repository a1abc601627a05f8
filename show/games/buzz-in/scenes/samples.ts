import { NO_RACE, type Sample, type SampleText, viewOf } from '../../../stage/samples/sample.ts';

export function buzzInSamples(text: SampleText): Record<string, Sample> {
  const players = text.guests.map((name, i) => ({ id: `g${i}`, seat: null, name, tally: (i * 7) % 5 }));
  return {
    'buzz-in': {
      view: viewOf(text, { kind: 'buzz-in', players }, { podiums: null }),
      race: { ...NO_RACE, winner: players[5] ?? null, lockedOut: ['g2'] },
    },
  };
}
