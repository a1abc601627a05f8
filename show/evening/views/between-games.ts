import type { Presented } from '../../engine/presenter.ts';
import type { Message, MessageValue } from '../../wire/catalogue.ts';
import type { Board } from '../../wire/evening.ts';
import type { Slide } from '../../wire/production.ts';
import type { Scene } from '../../wire/stage-view.ts';
import type { Entry, Evening } from '../plan/evening.ts';
import { nextMatch } from '../plan/matches.ts';
import { messages as m } from '../plan/messages.ts';
import { comingNext } from '../plan/progress.ts';
import { boardTitle, entryTitle, titleOf } from '../plan/titles.ts';
import type { Show } from '../show.ts';
import { boardOf, sidesOf, upNext } from './boards.ts';
import { sentences, teamInWords } from './sentences.ts';

/** What is on the stage in place of a game. With no `scene` it is the show's logo. */
export interface Item extends Pick<Presented, 'bed'> {
  scene: Scene | null;
  heading: MessageValue;
  script: MessageValue;
  closes?: boolean;
}

/** What Next goes to: in a few words for its button, and in full for the script. */
export function comingInWords(show: Show, evening: Evening): [short: MessageValue, long: MessageValue] {
  const coming = comingNext(evening);
  if (!coming) return [m.over(), m.over()];
  const title =
    coming.beat === 'table'
      ? boardTitle(evening, 'table')
      : entryTitle(show.world.production(), evening, coming.entry);
  const match = coming.beat === 'start' || coming.beat === 'up-next' ? nextMatch(evening) : undefined;
  const sides = match && sidesOf(evening, match);
  if (!sides) return [title, title];
  if (coming.beat === 'start') return [m.start({ title }), m.start({ title })];
  return [
    m.upNext({ title }),
    m.pairing({ title, left: teamInWords(sides[0]), right: teamInWords(sides[1]) }),
  ];
}

function thanks({ world }: Show): Message | string {
  const sponsors = world.production().sponsors.map(({ name }) => name);
  return sponsors.length ? m.saySponsors({ sponsors }) : '';
}

function scriptFor(show: Show, slide: Slide | undefined): Message | string {
  if (slide?.kind === 'interval') return m.sayInterval({ minutes: slide.minutes });
  if (slide?.kind === 'sponsors') return thanks(show);
  // The presenter has their back to the screen.
  if (slide?.kind === 'text') return (slide.text || slide.heading).replace(/([\p{L}\p{N}])\s*\n/gu, '$1. ');
  return slide?.kind === 'picture' ? slide.caption : '';
}

export function slideItem(show: Show, id: string, putUp: number): Item {
  const slide = show.world.production().slides.find((each) => each.id === id);
  // A video starts again when undo comes back to it. An interval's countdown goes on.
  const since = slide?.kind === 'video' ? Math.max(putUp, show.travelledAt) : putUp;
  return {
    scene: { kind: 'slide', id, since, shownMs: Math.max(0, show.world.wall() - since) },
    heading: slide?.name ?? m.slide(),
    script: scriptFor(show, slide),
    bed: slide?.kind === 'interval' || slide?.kind === 'walk-in' ? 'theme' : null,
  };
}

export function boardItem(show: Show, evening: Evening, board: Board): Item {
  const [scene = null, script = ''] = boardOf(show.state.ledger, evening, board, show.say) ?? [];
  const prize = scene?.kind === 'finale' && show.world.production().prizes.evening?.name;

  const closes = board === 'closing';
  return {
    scene,
    heading: boardTitle(evening, board),
    script: closes
      ? sentences(thanks(show), m.sayClosing())
      : sentences(script, prize && m.thePrize({ prize })),
    bed: 'theme',
    closes,
  };
}

/** Null while the stage has the last game's own picture. */
export function itemOnStage(show: Show, evening: Evening): Item | null {
  const { at } = evening;
  if (at.beat === 'game') return null;
  if (at.beat === 'table') return boardItem(show, evening, 'table');
  const entry: Entry | undefined = at.beat === 'entry' ? evening.entries[at.entry] : undefined;
  if (entry?.kind === 'slide') return slideItem(show, entry.slide, at.since);
  if (entry?.kind === 'board') return boardItem(show, evening, entry.board);
  const match = comingNext(evening)?.beat === 'start' ? nextMatch(evening) : undefined;
  const [scene = null, script = ''] = (match && upNext(evening, match, show.say)) ?? [];
  const heading = match ? m.upNext({ title: titleOf(evening, match) }) : '';
  return { scene, heading, script, bed: scene && evening.startedAt !== null ? 'theme' : null };
}
