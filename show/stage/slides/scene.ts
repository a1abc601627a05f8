import { NO_PRODUCTION, type SlideScene } from '../../wire/production.ts';
import { centred } from '../box.ts';
import { banner } from '../parts/plates.ts';
import type { Piece, SceneInput } from '../piece.ts';
import type { SceneDefinition, Strap, StrapCell } from '../scenes/definition.ts';
import { intervalSlide, timeLeft } from './interval.ts';
import { messages } from './messages.ts';
import { pageAt } from './page.ts';
import { pictureSlide, sponsorsHeading, sponsorsWall } from './pictures.ts';
import { logo, textSlide } from './words.ts';

const LOGO = centred(170, 1510, 740);
/** A video covers the picture well before this. */
const UNDER_VIDEO_MS = 700;
const STRAP = { sponsors: 3, turnMs: 5000 };
/** Each line, or as many whole words of a long one as a lower third can hold. */
const STRAP_LINES = /\S.{0,109}(?=\s|$)|\S{1,110}/gu;

function read(scene: SlideScene, { production = NO_PRODUCTION, viewAge = 0 }: SceneInput) {
  const slide = production.slides.find(({ id }) => id === scene.id);
  const shownMs = Math.max(0, scene.shownMs + viewAge);
  return { ...production, slide, shownMs, page: slide && pageAt(slide, production, shownMs) };
}

const card = (text: StrapCell['text']): StrapCell => ({ text, tone: 'card' });

/** A lower third has room for a little at a time, so what is longer takes turns. */
const turnOf = <T>(items: T[], atOnce: number, shownMs: number): T[] => {
  const turn = Math.floor(shownMs / STRAP.turnMs) % Math.ceil(items.length / atOnce);
  return items.slice(turn * atOnce, (turn + 1) * atOnce);
};

function draw(scene: SlideScene, input: SceneInput): Piece[] {
  const { page, shownMs, sponsors, credits } = read(scene, input);
  switch (page?.kind) {
    case 'text':
      return textSlide(page);
    case 'picture':
      return page.picture ? pictureSlide(page, page.picture) : [];
    case 'sponsors':
      return sponsorsWall(page, sponsors);
    case 'interval':
      return intervalSlide(page, shownMs, sponsors);
    case 'welcome':
      return [
        logo(centred(80, 1370, 670)),
        ...(credits.client
          ? [banner('client', centred(776, 1300, 116), credits.client, 'gold', { wait: 300 })]
          : []),
        banner('soon', centred(credits.client ? 910 : 810, 1000, 88), messages.startingSoon(), 'card', {
          wait: 450,
        }),
      ];
    default:
      return [logo(LOGO, page ? UNDER_VIDEO_MS : 0)];
  }
}

function strap(scene: SlideScene, input: SceneInput): Strap | null {
  const { page, shownMs, sponsors, credits } = read(scene, input);
  const { gameName } = input.view;
  switch (page?.kind) {
    case 'text': {
      const lines = page.text.match(STRAP_LINES) ?? [];
      if (lines.length)
        return { heading: page.heading || gameName, cells: turnOf(lines, 1, shownMs).map(card) };
      return page.heading ? { heading: gameName, cells: [card(page.heading)] } : null;
    }
    case 'picture':
      return page.caption ? { heading: gameName, cells: [card(page.caption)] } : null;
    case 'sponsors':
      return {
        heading: sponsorsHeading(page.heading, sponsors),
        cells: turnOf(sponsors, STRAP.sponsors, shownMs).map(({ name }) => card(name)),
      };
    case 'interval': {
      const left = timeLeft(page, shownMs);
      const time = left && messages.countdown(left);
      return {
        heading: page.heading || messages.interval(),
        cells: time
          ? [card(messages.backIn()), { text: time, tone: 'gold', clock: true }]
          : [card(messages.backSoon())],
      };
    }
    case 'welcome':
      return { heading: credits.client || messages.welcome(), cells: [card(messages.startingSoon())] };
    default:
      return null;
  }
}

function changesIn(scene: SlideScene, input: SceneInput): number | null {
  const { slide, shownMs } = read(scene, input);
  const next = (everyMs: number) => everyMs - (shownMs % everyMs);
  if (slide?.kind === 'interval') return timeLeft(slide, shownMs) ? next(1000) : null;
  if (slide?.kind === 'walk-in') return Math.min(next(slide.seconds * 1000), next(STRAP.turnMs));
  return slide?.kind === 'text' || slide?.kind === 'sponsors' ? next(STRAP.turnMs) : null;
}

export const slide: SceneDefinition<SlideScene> = { podiums: false, draw, strap, changesIn };
