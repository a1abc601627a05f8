import type { Rules } from '../../engine/game.ts';
import type { Call, Moment, Presented, Roles } from '../../engine/presenter.ts';
import { ruleSetOf } from '../../games/definitions.ts';
import type { CueName } from '../../wire/cues.ts';
import type { Desk, Standing } from '../../wire/host-view.ts';
import type { Secret } from '../../wire/seat-view.ts';
import { CONTESTANT, partnerOf } from '../../wire/seating.ts';
import type { Picture, Podium } from '../../wire/stage-view.ts';
import type { GameStatus } from '../../wire/state.ts';
import { type Format, SEATS, type Seat, type Team } from '../../wire/terms.ts';
import { carriedTo, inUnit } from '../books.ts';
import { messages as m } from '../messages.ts';
import { eveningGame, type Pairing } from '../running-order.ts';
import type { Show } from '../show.ts';
import { bookInGame, bookOf, championOf, inPlay, momentOf } from '../state.ts';

/** One game at one revision, put into words. It holds every secret. */
export interface GameSnapshot extends Pairing {
  rules: Rules;
  status: GameStatus;
  picture: Picture;
  desk: Desk;
  roles: (Omit<Roles, 'secret'> & { secret: Secret | null }) | null;
  /** What the game on the stage asks of this seat, if it has words of its own for it. */
  call(seat: Seat): Call | undefined;
}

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

export function deskOf(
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

export function gameSnapshot(show: Show): GameSnapshot {
  const { state, say } = show;
  const { record, table } = state;
  if (!record) return idle(show, show.order.next, IDLE);
  const moment = momentOf(state, show.aside, say);
  if (
    !table ||
    !moment ||
    record.outcome === 'abandoned' ||
    (record.id === state.ledger.offStage && !inPlay(state))
  ) {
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
  if (state.ledger.evening && !eveningGame(state)) return { samePots: false, returning: [] };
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
export function idle(show: Show, { format, players, people }: Pairing, status: GameStatus): GameSnapshot {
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
