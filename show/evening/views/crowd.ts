import { messages as m } from '../../crowd/messages.ts';
import { hintId } from '../../crowd/question.ts';
import { questionIn } from '../../wire/advice.ts';
import type { Message } from '../../wire/catalogue.ts';
import type { CrowdScene, CrowdView } from '../../wire/crowd.ts';
import type { Show } from '../show.ts';
import type { Candidate } from './evening-offers.ts';
import type { Room, Snapshot } from './snapshot.ts';

export function crowdView({ say }: Show, snapshot: Snapshot, { crowd, cover, rehearsal }: Room): CrowdView {
  const { question, typed, status, desk } = snapshot;
  const told = (headline: Message, detail: Message | string, rest?: Partial<CrowdView>): CrowdView => ({
    rehearsal,
    on: Boolean(crowd),
    door: crowd?.door ?? 'closed',
    headline: say(headline),
    detail: say(detail),
    hints: [],
    open: null,
    answer: null,
    ...rest,
  });
  if (!crowd) return told(m.off(), m.offHint());
  if (cover === 'closing' || snapshot.item?.closes) return told(m.goodNight(), '');
  if (!question || cover) return told(m.watch(), m.watchHint());
  const { hints, hint, points } = question;
  if (question.shown) return told(m.theAnswer(), '', { answer: question.item.answer });
  if (crowd.hasSeen(question)) return told(m.seen(), m.seenHint(), { hints });
  if (!hint) return told(m.getReady(), m.getReadyHint());
  // It may be right, and anyone could copy it before the ruling.
  const toCopy = typed.guessShowing && questionIn(status.awaiting, desk)?.word === question.item.answer;
  if (toCopy) return told(m.playerAnswers(), m.playerAnswersHint(), { hints });
  return told(question.ask, m.worth({ points }), { hints, open: hintId(question, hint) });
}

/** The key that puts a board up takes it down again, and so does Next if it has nothing else to do. */
export function crowdOffers({ clockView }: Show, { crowd, cover }: Room, goesOn: boolean): Candidate[] {
  if (!crowd || clockView?.running) return [];
  const show = (board: string | null) => ({ type: 'crowd-show', board });
  const toggle = (board: string) =>
    show(crowd.putUp && crowd.scene?.kind === `crowd-${board}` ? null : board);
  const offers: Candidate[] = [
    ['crowd-top', 'Audience top ten', toggle('top')],
    ['crowd-code', 'Audience code', toggle('code')],
  ];
  // A clicker's Back is Undo, and a host who means the picture before must not take back a ruling that is out of sight.
  if (crowd.putUp) offers.push(['undo', 'Back to the show', show(null)]);
  if (crowd.putUp && (crowd.holdsNext || !goesOn)) offers.push(['next', 'Back to the show', show(null)]);
  if (crowd.topTenDue && !cover) offers.push(['next', 'Audience top ten', show('top')]);
  return offers;
}

/** The host's script follows a board that is up, or that comes next. */
export function withCrowdBoard({ say }: Show, snapshot: Snapshot, crowd: Room['crowd']): Snapshot {
  if (!crowd) return snapshot;
  const desk = {
    ...snapshot.desk,
    ...(crowd.putUp && crowd.scene && { say: say(scriptFor(crowd.scene)) }),
    ...(crowd.topTenDue && { upNext: say(m.nextTopTen()) }),
  };
  return { ...snapshot, desk };
}

function scriptFor(scene: CrowdScene): Message {
  if (scene.kind === 'crowd-code') return m.sayCode();
  if (scene.kind === 'crowd-guess') return m.sayGuess({ name: scene.name, text: scene.text });
  const leaders = scene.rows.filter(({ place }) => place === 1);
  const [first] = leaders;
  return first
    ? (scene.final ? m.sayBest : m.sayTop)({ points: first.points, names: leaders.map(({ name }) => name) })
    : m.sayNoTop();
}
