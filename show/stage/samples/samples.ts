import { passAckwordsSamples } from '../../games/pass-ackwords/scenes/samples.ts';
import { passwordSamples } from '../../games/password/scenes/samples.ts';
import type { SampleName } from './names.ts';
import { NO_RACE, type Sample, viewOf } from './sample.ts';
import type { Wording } from './wording.ts';

export function samplesIn(wording: Wording): Record<SampleName, Sample> {
  const { players, amount, clues, rules, guests } = wording;
  const racers = guests.map((name, i) => ({ id: `g${i}`, seat: null, name, tally: (i * 7) % 5 }));
  const pots = { cashword: amount(4000), jackpot: amount(20_000) };
  const idle = viewOf(
    wording,
    { kind: 'idle', pots, champion: { name: players.p1, wins: 2, total: amount(4200) } },
    { podiums: null },
  );
  const tossUp = { clues: clues.slice(0, 3), answer: null, buzzed: null, winner: null };
  return {
    idle: { view: idle },
    titles: { view: viewOf(wording, { kind: 'titles' }), cue: 'titles' },
    introductions: { view: viewOf(wording, { kind: 'introductions' }) },
    'how-to-play': { view: viewOf(wording, { kind: 'how-to-play', heading: 'The puzzle', lines: rules }) },
    'toss-up': {
      view: viewOf(
        wording,
        { kind: 'toss-up', lockedOut: ['p3'], ...tossUp },
        { caption: 'Buzz when you know it' },
      ),
      race: { ...NO_RACE, armed: true },
    },
    winner: {
      view: viewOf(wording, { kind: 'winner', team: 'b' }, { caption: `${players.p3} wins the game!` }),
      cue: 'game-win',
    },
    'buzz-in': {
      view: idle,
      race: {
        ...NO_RACE,
        winner: racers[5] ?? null,
        lockedOut: ['g2'],
        buzzIn: { on: true, players: racers },
      },
    },
    holding: { view: { ...idle, cover: 'holding' } },
    closing: { view: { ...idle, cover: 'closing' } },
    'test-card': { view: idle },
    ...passwordSamples(wording),
    ...passAckwordsSamples(wording),
  };
}
