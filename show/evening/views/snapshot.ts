import type { CrowdQuestion, CrowdRoom } from '../../crowd/question.ts';
import type { Board } from '../../wire/evening.ts';
import type { InterruptionView } from '../../wire/host-view.ts';
import type { Cover } from '../../wire/stage-view.ts';
import type { ApiState, BuzzJob } from '../../wire/state.ts';
import type { Players, Seat } from '../../wire/terms.ts';
import { questionOf } from '../questions.ts';
import { eveningGame } from '../running-order.ts';
import type { Show } from '../show.ts';
import { inPlay } from '../state.ts';
import { type Typed, typedOf } from '../typed/shown.ts';
import { boardItem, comingInWords, type Item, itemOnStage, slideItem } from './between-games.ts';
import { seatedCall } from './calls.ts';
import { type Credits, creditsOf } from './credits.ts';
import { gameScript } from './game-script.ts';
import { deskOf, type GameSnapshot, gameSnapshot, idle } from './game-snapshot.ts';

/** A slide or a board that the host has put up in place of the holding screen. */
export type Overlay = { slide: string; since: number } | { board: Board };

/** What views need to know that the journal does not hold. */
export interface Room {
  cover: Cover | null;
  hidden: boolean;
  /** The host has confirmed that the current givers are the ones facing the shared monitor. */
  giversConfirmed: boolean;
  tellViewers: boolean;
  typedPlay: boolean;
  noHost: boolean;
  /** Who has appealed against the last ruling, while the other team has yet to answer. */
  appeal: Seat | null;
  rehearsal: boolean;
  saved: boolean;
  buzzers: ApiState['buzzers'];
  /** Null unless the audience is playing along. */
  crowd: CrowdRoom | null;
}

/** The show at one revision, put into words once for all the views. It holds every secret. */
export interface Snapshot extends GameSnapshot {
  /** Between games these are the next game's players, while `players` are still the last one's. */
  seated: Players;
  job: BuzzJob | null;
  interruption: InterruptionView;
  credits: Credits;
  question: CrowdQuestion | null;
  typed: Typed;
  /** What the stage has in place of a game, and whether that is only an overlay. */
  item: (Item & { overlay: boolean }) | null;
}

/** `buzzed` is the winner of the race, if there is one. */
export function snapshotOf(
  show: Show,
  buzzed: string | null = null,
  overlay: Overlay | null = null,
): Snapshot {
  const snapshot = underOverlay(show, buzzed);
  const { evening } = show.state.ledger;
  const item =
    overlay &&
    ('slide' in overlay
      ? slideItem(show, overlay.slide, overlay.since)
      : evening && boardItem(show, evening, overlay.board));
  if (!item?.scene) return snapshot;
  const picture = { ...snapshot.picture, scene: item.scene, bed: item.bed, caption: '' };
  const desk = { ...snapshot.desk, say: show.say(item.script) };
  return { ...snapshot, picture, desk, credits: {}, item: { ...item, overlay: true } };
}

/** The game's own picture and lines, with the evening's and the producer's added or in their place. */
function inEvening(show: Show): GameSnapshot & Pick<Snapshot, 'credits' | 'item'> {
  const { state, say } = show;
  const { evening } = state.ledger;
  const game = gameSnapshot(show);
  const between = evening && !inPlay(state) ? evening : null;
  const item = between && itemOnStage(show, between);
  const waiting = between && { call: (seat: Seat) => seatedCall(show, between, seat) };
  const upNext = between ? say(comingInWords(show, between)[1]) : game.desk.upNext;
  if (!item) {
    const credits = creditsOf(show, game);
    const script = gameScript(show, game, credits);
    return {
      ...game,
      ...waiting,

      desk: { ...game.desk, say: script, upNext },
      credits,
      item,
    };
  }
  const { picture, desk, ...rest } = idle(
    show,
    { ...game, format: eveningGame(state)?.format ?? game.format },
    game.status,
  );
  return {
    ...rest,
    ...waiting,
    picture: { ...picture, scene: item.scene ?? { kind: 'idle', pots: {}, champion: null }, bed: item.bed },
    desk: { ...desk, heading: say(item.heading) || desk.heading, say: say(item.script), upNext },
    credits: {},
    item: { ...item, overlay: false },
  };
}

function underOverlay(show: Show, buzzed: string | null): Snapshot {
  const interruption = show.interruptionView;
  const behind = {
    ...inEvening(show),
    seated: show.order.seated.players,
    job: show.buzzJob,
    question: interruption.on ? null : questionOf(show.state),
    typed: typedOf(show),
    interruption,
  };
  if (!interruption.on) return behind;
  const answering = interruption.players.find(({ id }) => id === buzzed)?.name ?? null;
  const { scene, call, ...presented } = show.interruption.game.present(interruption, answering);
  return {
    ...behind,
    picture: { ...behind.picture, scene, caption: '', turn: null, ruling: null },
    desk: deskOf(show, presented, behind.format, 'idle'),
    roles: null,
    credits: {},
    item: null,
    call: () => call,
  };
}
