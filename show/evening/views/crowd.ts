import { messages as m } from '../../crowd/messages.ts';
import { hintId } from '../../crowd/question.ts';
import type { Message } from '../../wire/catalogue.ts';
import type { CrowdScene, CrowdView } from '../../wire/crowd.ts';
import type { Show } from '../show.ts';
import type { Candidate } from './evening-offers.ts';
import type { Room, Snapshot } from './snapshot.ts';

export function crowdView({ say }: Show, snapshot: Snapshot, { crowd, cover, rehearsal }: Room): CrowdView {
  const { question } = snapshot;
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
  if (!question || cover) return told(m.watch(), m.watchHint());
  const { hints, hint, points } = question;
  if (question.shown) return told(m.theAnswer(), '', { answer: question.item.answer });
  if (crowd.hasSeen(question)) return told(m.seen(), m.seenHint(), { hints });
  if (!hint) return told(m.getReady(), m.getReadyHint());
  return told(question.ask, m.worth({ points }), { hints, open: hintId(question, hint) });
}

/** The key that puts a board up takes it down again. */
export function crowdOffers({ clockView }: Show, { crowd, cover }: Room): Candidate[] {
  if (!crowd || clockView?.running) return [];
  const toggle = (board: string) => ({
    type: 'crowd-show',
    board: crowd.putUp && crowd.scene?.kind === `crowd-${board}` ? null : board,
  });
  const due: Candidate = ['next', 'Audience top ten', { type: 'crowd-show', board: 'top' }];
  return [
    ['crowd-top', 'Audience top ten', toggle('top')],
    ['crowd-code', 'Audience code', toggle('code')],
    ...(crowd.topTenDue && !cover ? [due] : []),
  ];
}

/** The host's script follows a board that they have put up. */
export function withCrowdBoard({ say }: Show, snapshot: Snapshot, crowd: Room['crowd']): Snapshot {
  if (!crowd?.putUp || !crowd.scene) return snapshot;
  return { ...snapshot, desk: { ...snapshot.desk, say: say(scriptFor(crowd.scene)) } };
}

function scriptFor(scene: CrowdScene): Message {
  if (scene.kind === 'crowd-code') return m.sayCode();
  if (scene.kind === 'crowd-guess') return m.sayGuess({ name: scene.name, text: scene.text });
  const leaders = scene.rows.filter(({ place }) => place === 1);
  const [first] = leaders;
  return first ? m.sayTop({ points: first.points, names: leaders.map(({ name }) => name) }) : m.sayNoTop();
}
