import type { Rules } from '../../engine/game.ts';
import type { Call, Moment, Presented, Roles } from '../../engine/presenter.ts';
import { ruleSetOf } from '../../games/definitions.ts';
import type { CueName } from '../../wire/cues.ts';
import type { Board } from '../../wire/evening.ts';
import type { Desk, InterruptionView, Standing } from '../../wire/host-view.ts';
import type { Secret } from '../../wire/seat-view.ts';
import { CONTESTANT, partnerOf } from '../../wire/seating.ts';
import type { Cover, Picture, Podium } from '../../wire/stage-view.ts';
import type { ApiState, BuzzJob, GameStatus } from '../../wire/state.ts';
import { type Format, type Players, SEATS, type Seat, type Team } from '../../wire/terms.ts';
import { carriedTo, inUnit } from '../books.ts';
import { messages as m } from '../messages.ts';
import { eveningGame, type Pairing } from '../running-order.ts';
import type { Show } from '../show.ts';
import { bookInGame, bookOf, championOf, inPlay, momentOf } from '../state.ts';
import { boardItem, comingInWords, type Item, itemOnStage, slideItem } from './between-games.ts';
import { seatedCall } from './calls.ts';
import { type Credits, creditedLines, creditsOf } from './credits.ts';

/** A slide or a board that the host has put up in place of the holding screen. */
export type Overlay = { slide: string; since: number } | { board: Board };

/** What views need to know that the journal does not hold. */
export interface Room {
  cover: Cover | null;
  hidden: boolean;
  /** The host has confirmed that the current givers are the ones facing the shared monitor. */
  giversConfirmed: boolean;
  tellViewers: boolean;
  rehearsal: boolean;
  saved: boolean;
  buzzers: ApiState['buzzers'];
}

/** The show at one revision, put into words once for all the views. It holds every secret. */
export interface Snapshot extends Pairing {
  rules: Rules;
  status: GameStatus;
  picture: Picture;
  desk: Desk;
  roles: (Omit<Roles, 'secret'> & { secret: Secret | null }) | null;
  /** Between games these are the next game's players, while `players` are still the last one's. */
  seated: Players;
  job: BuzzJob | null;
  interruption: InterruptionView;
  credits: Credits;
  /** What the stage has in place of a game, and whether that is only an overlay. */
  item: (Item & { overlay: boolean }) | null;
  /** What the game on the stage asks of this seat, if it has words of its own for it. */
  call(seat: Seat): Call | undefined;
}

type GameSnapshot = Omit<Snapshot, 'seated' | 'job' | 'interruption' | 'credits' | 'item'>;

const RULINGS = ['right', 'wrong', 'close', 'illegal', 'pass', 'time-up'] as const satisfies CueName[];

const IDLE: GameStatus = {
  segment: 'idle',
  awaiting: 'start',
  round: 0,
  stake: 0,
  turn: null,
  word: null,
  cluesLeft: null,
  score: { a: 0, b: 0 },
  winnings: { a: 0, b: 0 },
  winner: null,
};

export function standingOf(show: Show, format: Format): Standing {
  const { ledger, record, table } = show.state;
  const on = table && record?.format === format && inPlay(show.state);
  const rules = on ? table.rules : show.world.rulesFor(format);
  const book = on ? bookInGame(ledger, record) : inUnit(bookOf(ledger, format), rules.unit);
  const { game } = ruleSetOf(format);
  return {
    unit: rules.unit,
    pots: game.pots(rules, book),
    champion: championOf(ledger, book),
    carries: Boolean(book.champion?.total) || Object.values(book.pots).some((pot) => pot !== null),
    cautions: game.cautions?.(rules, book) ?? [],
  };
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
    const { caption, script } = creditedLines(show, game, credits);
    return {
      ...game,
      ...waiting,
      picture: { ...game.picture, caption },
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

function deskOf(
  { say }: Show,
  { heading, lines: [, script, upNext], desk = {} }: Omit<Presented, 'scene' | 'bed'>,
  format: Format,
  segment: GameStatus['segment'],
): Desk {
  const { wordLabel = m.password(), answerLabel = m.answer(), buttons = [], ...words } = desk;
  return {
    heading: say(heading),
    say: say(script ?? ''),
    upNext: say(upNext),
    wordLabel: say(wordLabel),
    answerLabel: say(answerLabel),
    spareAll: say(ruleSetOf(format).game.presenter.spareAll(segment)),
    word: null,
    answer: null,
    forAnswer: false,
    also: [],
    rows: [],
    ...words,
    buttons: buttons.map(({ action, label }) => ({ action, label: say(label) })),
  };
}

function gameSnapshot(show: Show): GameSnapshot {
  const { state, say } = show;
  const { record, table } = state;
  if (!record) return idle(show, show.order.next, IDLE);
  const moment = momentOf(state, show.aside, say);
  if (!table || !moment || record.outcome === 'abandoned') {
    const { round, score, winnings, winner } = record;
    return idle(
      show,
      { ...record, format: show.order.next.format },
      { ...IDLE, segment: 'over', round, score, winnings, winner },
    );
  }

  const { presenter, scoring } = table.game;
  const { status } = moment;
  const presented = presenter.present(table.charts, { ...moment, sequel: sequelOf(show) });
  const { swapped, goal } = presenter.lineup(table.charts);
  const { cues } = show.latest;
  const turn = status.awaiting === 'next' ? null : status.turn;
  const nobodyGives = status.awaiting === 'solve' || turn?.giver === turn?.guesser;
  const roles = inPlay(state) ? presenter.roles(table.charts, moment) : null;
  const { format, players, people } = record;
  return {
    format,
    players,
    people,
    rules: table.rules,
    status,
    picture: {
      scene: presented.scene,
      caption: say(presented.lines[0] ?? ''),
      bed: presented.bed,
      podiums: { a: podium(moment, 'a', swapped), b: podium(moment, 'b', swapped) },
      scoring: { in: scoring, goal },
      turn: turn && { giver: nobodyGives ? null : turn.giver, guesser: turn.guesser },
      ruling: RULINGS.find((ruling) => cues.some((cue) => cue.name === ruling)) ?? null,
    },
    desk: deskOf(show, presented, format, status.segment),
    roles: roles && { ...roles, secret: roles.secret && { ...roles.secret, label: say(roles.secret.label) } },
    call: (seat) =>
      seat === turn?.guesser || (seat === turn?.giver && !nobodyGives)
        ? presenter.call(moment, seat, table.charts)
        : undefined,
  };
}

function sequelOf({ state, order, world }: Show): Moment['sequel'] {
  const { record } = state;
  if (!record || inPlay(state)) return undefined;
  const { format, people } = order.next;
  const sameGame = format === record.format;
  return {
    samePots:
      sameGame && world.rulesFor(format).unit === carriedTo(bookOf(state.ledger, format), record.unit),
    returning: SEATS.filter((seat) => sameGame && Object.values(people).includes(record.people[seat])),
  };
}

function podium({ players, status, book }: Moment, team: Team, swapped: boolean): Podium {
  const [contestant, partner] = [CONTESTANT[team], partnerOf(team, swapped)];
  return {
    people: [
      { seat: contestant, name: players[contestant] },
      { seat: partner, name: players[partner] },
    ],
    score: status.score[team],
    winnings: status.winnings[team],
    championWins: book.champion?.seat === contestant ? book.champion.wins : null,
  };
}

/** Before any game, or after one that has no closing scene. It is about the game that is chosen. */
function idle(show: Show, { format, players, people }: Pairing, status: GameStatus): GameSnapshot {
  const { pots, champion } = standingOf(show, format);
  return {
    format,
    players,
    people,
    rules: show.world.rulesFor(format),
    status,
    picture: {
      scene: {
        kind: 'idle',
        pots,
        champion: champion && { name: champion.name, wins: champion.wins, total: champion.total },
      },
      podiums: null,
      scoring: { in: ruleSetOf(format).game.scoring, goal: 0 },
      turn: null,
      caption: '',
      ruling: null,
      bed: null,
    },
    desk: deskOf(show, { heading: m.ready(), lines: [null, null, m.openingTitles()] }, format, 'idle'),
    roles: null,
    call: () => undefined,
  };
}
