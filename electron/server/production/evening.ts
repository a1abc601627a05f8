import type { EveningFeed } from '../../../show/wire/evening.ts';
import type { Check } from '../../../show/wire/feeds.ts';
import { sameName } from '../../../show/wire/names.ts';
import { type Production, profileOf } from '../../../show/wire/production.ts';
import type { ProducerMaterial } from './material.ts';

/** Preflight's line on the slides that the running order has yet to show. */
export function slidesCheck({ slides }: Production, evening: EveningFeed | null): Check {
  const due = (evening?.entries ?? []).filter(
    ({ slide, state }) => slide && (state === 'next' || state === 'due'),
  );
  const gone = due.filter((entry) => !slides.some(({ id }) => id === entry.slide));
  if (!gone.length) return { ok: true, text: 'No slide, picture or video is missing.' };
  return {
    ok: false,
    text: `The running order has ${gone.length === 1 ? 'a slide that has' : `${gone.length} slides that have`} been removed.`,
    remedy: 'Bring back the slide on the Slides page, or remove its entry on the Evening page.',
  };
}

/** A photo and a line are kept by name, and so have to follow a correction of it. */
export function followNames(
  material: ProducerMaterial,
  before: EveningFeed | null,
  after: EveningFeed | null,
): void {
  for (const { id, name } of after?.people ?? []) {
    const was = before?.people.find((person) => person.id === id)?.name;
    if (!was || !profileOf(material.production, was) || profileOf(material.production, name)) continue;
    material.change(({ production, ...rest }) => {
      const profiles = production.profiles.map((each) =>
        sameName(each.name, was) ? { ...each, name } : each,
      );
      return { ...rest, production: { ...production, profiles } };
    });
  }
}
