import { canLoop, type Production, type Slide, type SlideOf } from '../../wire/production.ts';

/** What is seen at one moment. A walk-in loop shows its `welcome` and then other slides. */
export type Page = Exclude<Slide, { kind: 'walk-in' }> | { kind: 'welcome' };

function hasContent(slide: Slide, { sponsors }: Production): boolean {
  if (slide.kind === 'text') return Boolean(slide.heading || slide.text);
  if (slide.kind === 'picture') return Boolean(slide.picture);
  return slide.kind !== 'sponsors' || sponsors.length > 0;
}

/** With no slides chosen, the sponsors follow the welcome. */
export function pagesOf(loop: SlideOf<'walk-in'>, production: Production): Page[] {
  const chosen = loop.slides
    .flatMap((id) => production.slides.filter((slide) => slide.id === id))
    .filter(canLoop);
  const slides = chosen.length ? chosen : [{ id: loop.id, name: '', kind: 'sponsors', heading: '' } as const];
  return [{ kind: 'welcome' }, ...slides.filter((slide) => hasContent(slide, production))];
}

/** Null if there is nothing to show. */
export function pageAt(slide: Slide, production: Production, shownMs: number): Page | null {
  if (slide.kind !== 'walk-in') return hasContent(slide, production) ? slide : null;
  const pages = pagesOf(slide, production);
  return pages[Math.floor(shownMs / (slide.seconds * 1000)) % pages.length] ?? null;
}
