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
    seated: snapshot.seated,
    podiums: host.podiums,
    scoring: host.scoring,
    turn: host.turn,
    eveningClock: host.eveningClock,
    hold: host.hold,
    cover: host.cover,
    spoiled: host.spoiled,
    repeat: host.repeat,
    standIn: host.standIn,
    monitor: host.monitor,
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
    nextDoes: host.cover ? 'uncover' : offers.next?.command.type === 'start' ? 'start' : 'next',
    tallies: interruption.on
      ? interruption.players.map(({ id, name, tally }) => ({ id, name, tally }))
      : null,
  };
}

/** A cover, a slide and a buzz change what a tap means without changing the revision. */
function stamped({ state, desk, cover, offers }: HostView, { picture: { scene }, seated }: Snapshot) {
  const showing = scene.kind === 'slide' ? [scene.id, scene.since] : scene.kind;
  const play = [state.revision, state.rehearsal, state.buzzers.winner, seated];
  const moment = JSON.stringify([play, cover, showing, desk.heading, desk.upNext]);
  return Object.fromEntries(
    Object.entries(offers).map(([action, offer]) => {
      const meaning = JSON.stringify(offer?.command) + (TIMELESS.includes(action) ? '' : moment);
      return [action, offer && { label: offer.label, stamp: fingerprint(meaning) }];
    }),
  );
}
