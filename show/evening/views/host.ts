import type { Show } from '../../engine/show.ts';
import { onStage } from '../../engine/timeline.ts';
import { GAMES } from '../../games/definitions.ts';
import type { HostView } from '../../wire/host-view.ts';
import type { ApiState } from '../../wire/state.ts';
import { FORMATS } from '../../wire/terms.ts';
import { offersOf } from './offers.ts';
import { type Room, type Snapshot, standingOf } from './snapshot.ts';

const LOG_LINES = 40;

export function apiState(
  show: Show,
  { format, status }: Snapshot,
  { buzzers, saved, rehearsal }: Room,
): ApiState {
  const { pots, champion } = standingOf(show, format);
  return {
    revision: show.journal.revision,
    format,
    ...status,
    pots: { cashword: 0, jackpot: 0, ...pots },
    champion: champion && { seat: champion.seat, wins: champion.wins },
    clock: show.clockView,
    paused: show.clock.hold !== null,
    buzzers,
    saved,
    rehearsal,
  };
}

export function hostView(show: Show, snapshot: Snapshot, room: Room): HostView {
  const { format, rules, players, picture, desk, roles } = snapshot;
  const offers = offersOf(show, snapshot, room);
  return {
    state: apiState(show, snapshot, room),
    gameName: GAMES[format].name,
    unit: rules.unit,
    players,
    podiums: picture.podiums,
    scoring: picture.scoring,
    turn: picture.turn,
    bed: picture.bed,
    desk,
    offers,
    hold: show.clock.hold,
    cover: room.cover,
    hidden: room.hidden,
    spoiled: offers['spare-all'] ? spoiled(show, snapshot, 'spare' in offers) : null,
    repeat: Boolean(offers['spare-all'] && show.state.table?.repeat),
    monitor: { givers: roles?.givers.map((seat) => players[seat]) ?? [], confirmed: room.giversConfirmed },
    standings: Object.fromEntries(
      FORMATS.map((each) => [each, standingOf(show, each)]),
    ) as HostView['standings'],
    log: show.journal.timeline.log.slice(-LOG_LINES),
  };
}

function spoiled(show: Show, { desk }: Snapshot, hasSpareWord: boolean): HostView['spoiled'] {
  const { seen } = show.journal.timeline;
  if (!seen.size) return null;
  const showing = onStage(show.state);
  const secrets = [desk.word, desk.answer, ...desk.rows.map((row) => row.text)];
  const known = secrets.filter((text) => text && seen.has(text) && !showing.has(text));
  if (!known.length) return null;
  return hasSpareWord && known.every((text) => text === desk.word) ? 'word' : 'all';
}
