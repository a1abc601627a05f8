import type { SceneSets } from '../scenes/registry.ts';
import { type Sample, type SampleText, viewOf } from './sample.ts';

function sharedSamples(text: SampleText): Record<string, Sample> {
  const { players, amount, production } = text;
  const pots = Object.fromEntries(Object.entries(text.pots).map(([pot, value]) => [pot, amount(value)]));
  const champion = { name: players.p1, wins: 2, total: amount(4200) };
  const idle = viewOf(text, { kind: 'idle', pots, champion }, { podiums: null });
  return {
    idle: { view: idle },
    titles: { view: viewOf(text, { kind: 'titles' }), cue: 'titles' },
    'titles-credits': { view: viewOf(text, { kind: 'titles' }), cue: 'titles', production },
    'idle-prizes': { view: idle, production },
    holding: { view: { ...idle, cover: 'holding' } },
    closing: { view: { ...idle, cover: 'closing' } },
    'test-card': { view: idle },
  };
}

/** Every sample, by name. */
export async function loadSamples(sets: SceneSets, text: SampleText): Promise<Map<string, Sample>> {
  const makers = await Promise.all(Object.values(sets).map((set) => set.loadSamples()));
  return new Map([sharedSamples, ...makers].flatMap((make) => Object.entries(make(text))));
}
