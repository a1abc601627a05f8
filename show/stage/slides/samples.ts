import { LIMITS, NO_PRODUCTION, type Slide } from '../../wire/production.ts';
import { SAMPLE_PICTURES } from '../samples/pictures.ts';
import { type Sample, type SampleText, viewOf } from '../samples/sample.ts';

export function slideSamples(text: SampleText): Record<string, Sample> {
  const { answer: heading, guests, rules, players } = text;
  const sponsors = guests
    .slice(0, 5)
    .map((name, i) => ({ id: `sponsor-${i}`, name, logo: i ? null : SAMPLE_PICTURES.logo, presents: [] }));
  const own = { id: 'sample', name: 'Sample' };
  const showing = (slide: Slide, shownMs = 0): Sample => ({
    view: viewOf(text, { kind: 'slide', id: slide.id, since: 0, shownMs }, { podiums: null }),
    production: {
      ...NO_PRODUCTION,
      credits: { ...NO_PRODUCTION.credits, client: players.p1 },
      slides: [slide],
      sponsors,
    },
  });
  const interval: Slide = { ...own, kind: 'interval', heading: '', text: rules[0] ?? '', minutes: 15 };
  return {
    'walk-in': showing({ ...own, kind: 'walk-in', slides: [], seconds: LIMITS.seconds.most }),
    'slide-heading': showing({ ...own, kind: 'text', heading, text: '' }),
    'slide-text': showing({ ...own, kind: 'text', heading, text: rules.slice(0, 3).join('\n') }),
    'slide-picture': showing({ ...own, kind: 'picture', picture: SAMPLE_PICTURES.holiday, caption: heading }),
    sponsors: showing({ ...own, kind: 'sponsors', heading: '' }),
    interval: showing(interval),
    'interval-over': showing(interval, 15 * 60_000),
  };
}
