import { NO_RACE, type Sample, type SampleText, viewOf } from '../../../stage/samples/sample.ts';

export function openingSamples(text: SampleText): Record<string, Sample> {
  const tossUp = { clues: text.clues.slice(0, 3), answer: null, buzzed: null, winner: null };
  const { production, teamNames } = text;
  const players = viewOf(text, { kind: 'introductions' });
  const teams = { ...players, teamNames, pairsWin: true };
  return {
    introductions: { view: players },
    introducing: { view: players, sinceCue: 0 },
    'introducing-with-photo': { view: teams, production, sinceCue: 0 },
    'introductions-teams': { view: teams, production, cue: 'introduce' },
    'how-to-play': {
      view: viewOf(text, { kind: 'how-to-play', heading: text.rulesHeading, lines: text.rules }),
    },
    'toss-up': {
      view: viewOf(
        text,
        { kind: 'toss-up', lockedOut: ['p3'], ...tossUp },
        { caption: 'Buzz when you know it' },
      ),
      race: { ...NO_RACE, armed: true },
    },
  };
}
