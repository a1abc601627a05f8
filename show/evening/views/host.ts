import { FORMATS, POT_NAMES, ROUND_NAMES, ruleSetOf } from '../../games/definitions.ts';
import type { Command } from '../../wire/commands.ts';
import type { HostView } from '../../wire/host-view.ts';
import type { ApiState } from '../../wire/state.ts';
import { paperLabelOf } from '../dealing.ts';
import { onStage } from '../replay.ts';
import { winIsOpen } from '../rescore.ts';
import { eveningGame } from '../running-order.ts';
import type { Show } from '../show.ts';
import { gameTakes, inPlay, type ShowState } from '../state.ts';
import { chatOf } from './chat.ts';
import { eveningClockOf } from './evening-clock.ts';
import { gameSnapshot, standingOf } from './game-snapshot.ts';
import { withoutSecrets } from './no-host.ts';
import { offersOf } from './offers.ts';
import type { Room, Snapshot } from './snapshot.ts';

const LOG_LINES = 40;
const NO_POTS = Object.fromEntries(Object.keys(POT_NAMES).map((pot) => [pot, 0]));

export function apiState(
  show: Show,
  { format: shown, players, status }: Snapshot,
  { buzzers, saved, rehearsal }: Room,
): ApiState {
  const format = show.state.record?.format ?? shown;
  const { pots, champion } = standingOf(show, format);
  return {
    revision: show.revision,
    format,
    players,
    ...status,
    pots: { ...NO_POTS, ...pots },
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
  const planned = eveningGame(show.state);
  const drawn = show.state.table?.drawn;
  const { noHost } = room;
  return {
    state: { ...apiState(show, snapshot, room), ...(noHost && { word: null }) },
    gameName: ruleSetOf(format).name,
    unit: rules.unit,
    players,
    podiums: picture.podiums,
    scoring: picture.scoring,
    turn: picture.turn,
    bed: picture.bed,
    desk: noHost ? withoutSecrets(desk) : desk,
    offers,
    hold: show.clock.hold,
    cover: room.cover,
    hidden: room.hidden,
    noHost,
    judged: noHost
      ? []
      : snapshot.typed.unruled.map(({ seat, turn: _, ruling: __, ...judged }) => ({
          ...judged,
          name: players[seat],
        })),
    spoiled: offers['spare-all'] ? spoiled(show, snapshot, offers.spare?.command.of === 'word') : null,
    repeat: Boolean(offers['spare-all'] && show.state.table?.repeat),
    standIn: Boolean(offers['spare-all'] && drawn && show.world.dealer.supply().standsIn?.(drawn)),
    correction: correctionOf(show.state),
    paper: show.say((!snapshot.interruption.on && paperLabelOf(drawn)) || ''),
    monitor: { givers: roles?.givers.map((seat) => players[seat]) ?? [], confirmed: room.giversConfirmed },
    standings: Object.fromEntries(FORMATS.map((each) => [each, standingOf(show, each)])),
    potNames: Object.fromEntries(Object.entries(POT_NAMES).map(([pot, name]) => [pot, show.say(name)])),
    interruption: snapshot.interruption,
    chat: chatOf(show, snapshot, room),
    eveningClock: eveningClockOf(show),
    eveningGame: planned && { format: planned.format, players: planned.players },
    overlay: snapshot.item?.overlay ? show.say(snapshot.item.heading) : null,
    roundNames: ROUND_NAMES,
    log: noHost ? [] : show.onAir.current.log.slice(-LOG_LINES),
  };
}

function correctionOf(state: ShowState): HostView['correction'] {
  const { record, table } = state;
  if (!record || !table) return null;
  const { goal } = table.game.presenter.lineup(table.charts);
  const undecided = inPlay(state) && !table.game.winStage(table.charts);
  return { goal, gameName: record.gameName, resultOpen: undecided || winIsOpen(table) };
}

function spoiled(show: Show, { desk }: Pick<Snapshot, 'desk'>, hasSpareWord: boolean): HostView['spoiled'] {
  const { seen } = show.journal;
  if (!seen.size) return null;
  const showing = onStage(show.state);
  const secrets = [desk.word, desk.answer, ...desk.rows.map((row) => row.text)];
  const known = secrets.filter((text) => text && seen.has(text) && !showing.has(text));
  if (!known.length) return null;
  return hasSpareWord && known.every((text) => text === desk.word) ? 'word' : 'all';
}

/** The swap that replaces whatever is in play that the room has already seen, if there is any. */
export function spareIfSeen(show: Show): Command | null {
  const { state } = show;
  if (!gameTakes(state, { type: 'spareAll' })) return null;
  const of = spoiled(show, gameSnapshot(show), gameTakes(state, { type: 'spareWord' }));
  return of && { type: 'spare', of };
}
