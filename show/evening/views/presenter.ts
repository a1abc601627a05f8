import { fingerprint } from '../../wire/fingerprint.ts';
import type { HostView } from '../../wire/host-view.ts';
import type { PresenterView } from '../../wire/presenter.ts';
import type { Show } from '../show.ts';
import { hostView } from './host.ts';
import type { Room, Snapshot } from './snapshot.ts';

/** These mean the same whatever is in play, so a ruling made elsewhere must not make them miss. */
const TIMELESS = ['pause', 'holding', 'hide'];

export function presenterView(show: Show, snapshot: Snapshot, room: Room): PresenterView {
  const host = hostView(show, snapshot, room);
  const { state, desk, interruption, offers } = host;
  return {
    revision: state.revision,
    awaiting: state.awaiting,
    cluesLeft: state.cluesLeft,
    clock: state.clock,
    rehearsal: state.rehearsal,
    armed: state.buzzers.armed,
    gameName: host.gameName,
    unit: host.unit,
    toPlay: offers.next?.command.type === 'start' ? (host.eveningGame?.players ?? snapshot.seated) : null,
    slideEndsAt: slideEnd(show, snapshot),
    podiums: host.podiums,
    scoring: host.scoring,
    turn: host.turn,
    eveningClock: host.eveningClock,
    hold: host.hold,
    cover: host.cover,
    overlay: host.overlay,
    spoiled: host.spoiled,
    repeat: host.repeat,
    standIn: host.standIn,
    monitor: host.monitor,
    judged: host.judged,
    heading: desk.heading,
    say: desk.say,
    upNext: desk.upNext,
    wordLabel: desk.wordLabel,
    word: desk.word,
    answerLabel: desk.answerLabel,
    answer: desk.answer,
    also: desk.also,
    rows: desk.rows,
    buttons: desk.buttons,
    offers: stamped(host, snapshot),
    tallies: interruption.on
      ? interruption.players.map(({ id, name, tally }) => ({ id, name, tally }))
      : null,
  };
}

function slideEnd({ world }: Show, { picture: { scene } }: Snapshot): number | null {
  if (scene.kind !== 'slide') return null;
  const slide = world.production().slides.find(({ id }) => id === scene.id);
  if (slide?.kind === 'interval') return scene.since + slide.minutes * 60_000;
  return slide?.kind === 'video' && slide.video ? scene.since + slide.seconds * 1000 : null;
}

/** A cover, a slide and a buzz change what a tap means without changing the revision. */
function stamped(
  { state, desk, cover, offers, eveningGame }: HostView,
  { picture: { scene }, seated }: Snapshot,
) {
  const showing = scene.kind === 'slide' ? [scene.id, scene.since] : scene.kind;
  const play = [state.revision, state.rehearsal, state.buzzers.winner, seated, eveningGame];
  const moment = JSON.stringify([play, cover, showing, desk.heading, desk.upNext]);
  return Object.fromEntries(
    Object.entries(offers).map(([action, offer]) => {
      const meaning = JSON.stringify(offer?.command) + (TIMELESS.includes(action) ? '' : moment);
      return [action, offer && { label: offer.label, stamp: fingerprint(meaning) }];
    }),
  );
}
