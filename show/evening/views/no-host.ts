import type { Call } from '../../engine/presenter.ts';
import { FORMATS, ruleSetOf } from '../../games/definitions.ts';
import type { Message } from '../../wire/catalogue.ts';
import type { Desk } from '../../wire/host-view.ts';
import type { SeatControls } from '../../wire/no-host.ts';
import type { Seat } from '../../wire/terms.ts';
import { VERDICTS } from '../../wire/typed.ts';
import { messages as m } from '../no-host/messages.ts';
import { lastRuling } from '../no-host/overturn.ts';
import { clockIsNext, READY_SECONDS } from '../no-host/pace.ts';
import { comingNext } from '../plan/progress.ts';
import type { Show } from '../show.ts';
import { awaitsGuess, gameTakes, inPlay } from '../state.ts';
import type { Room, Snapshot } from './snapshot.ts';

const NO_CONTROLS: SeatControls = {
  rulings: [],
  gave: false,
  inTime: false,
  giveUp: false,
  goOn: null,
  hold: null,
  appeal: null,
  lobby: null,
};

/** With no host, whoever is at the desk may be playing. */
export const withoutSecrets = (desk: Desk): Desk => ({
  ...desk,
  word: null,
  answer: null,
  also: [],
  rows: [],
});

function appealAt(
  show: Show,
  { players, roles }: Snapshot,
  { appeal }: Room,
  seat: Seat,
): SeatControls['appeal'] {
  const ruling = lastRuling(show);
  if (!ruling || !roles) return null;
  const { verdict, turn } = ruling;
  const line =
    verdict === 'illegal'
      ? m.makeLegal({ name: players[turn.giver] })
      : (verdict === 'right' ? m.makeWrong : m.makeRight)({ name: players[turn.guesser] });
  const step = !appeal ? 'raise' : roles.teamOf(appeal) === roles.teamOf(seat) ? 'wait' : 'agree';
  return { step, line: show.say(line) };
}

function betweenGames({ state, order, say, clock }: Show): SeatControls {
  const { evening } = state.ledger;
  if (evening) {
    const coming = comingNext(evening);
    if (!coming) return NO_CONTROLS;
    const goOn = say(coming.beat === 'start' ? m.start() : m.goOn());
    return { ...NO_CONTROLS, goOn, hold: clock.hold ? 'resume' : 'pause' };
  }
  const games = FORMATS.map((format) => {
    const { name, title = name } = ruleSetOf(format);
    return { format, name: say(title) };
  });
  const lobby = { format: order.next.format, games };
  return { ...NO_CONTROLS, goOn: say(m.start()), hold: clock.hold ? 'resume' : null, lobby };
}

export function controlsAt(show: Show, snapshot: Snapshot, room: Room, seat: Seat): SeatControls {
  const { state, clock } = show;
  const { roles, picture, interruption } = snapshot;
  if (room.cover || interruption.on) return NO_CONTROLS;
  if (!inPlay(state)) return betweenGames(show);
  const appeal = appealAt(show, snapshot, room, seat);
  if (room.appeal) return { ...NO_CONTROLS, appeal };
  if (clock.hold === 'pause') return { ...NO_CONTROLS, appeal, hold: 'resume' };
  const gives = roles?.givers.includes(seat) ?? false;
  const seesWord = gives && Boolean(roles?.secret);
  return {
    rulings: seesWord ? VERDICTS.filter((type) => gameTakes(state, { type })) : [],
    gave: picture.turn?.giver === seat,
    inTime: gives && gameTakes(state, { type: 'in-time' }),
    // Where no giver can rule, a guesser with nothing to type would hold up the show.
    giveUp: picture.turn?.guesser === seat && awaitsGuess(state) && !roles?.secret,
    goOn: gives && clockIsNext(state) ? show.say(m.ready()) : null,
    hold: clock.hold ? 'resume' : 'pause',
    appeal,
    lobby: null,
  };
}

export const appealCaption = ({ players }: Snapshot, { appeal }: Room): Message | null =>
  appeal && m.appealing({ name: players[appeal] });

/** What a seat is told in place of the game's own line. */
export function noHostCall(
  show: Show,
  snapshot: Snapshot,
  room: Room,
  controls: SeatControls,
): Call | undefined {
  if (room.appeal) return [m.appeal(), appealCaption(snapshot, room)];
  if (controls.hold === 'resume' && show.clock.hold === 'pause') return [m.paused(), m.pausedHint()];
  if (controls.goOn && inPlay(show.state)) return [m.getReady(), m.getReadyHint({ seconds: READY_SECONDS })];
  if (controls.giveUp) return [m.typeIt(), m.typeItHint()];
  return undefined;
}
