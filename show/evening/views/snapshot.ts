import { desk, type Moment, type Presented, type Roles } from '../../engine/presenter.ts';
import type { Show } from '../../engine/show.ts';
import { bookOf, inPlay, momentOf, type Table } from '../../engine/state.ts';
import { GAMES, type Rules } from '../../games/definitions.ts';
import type { CueName } from '../../wire/cues.ts';
import type { Standing } from '../../wire/host-view.ts';
import { CONTESTANT, partnerOf } from '../../wire/seating.ts';
import type { Cover, Picture, Podium } from '../../wire/stage-view.ts';
import type { ApiState, GameStatus } from '../../wire/state.ts';
import type { Format, Players, Team } from '../../wire/terms.ts';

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
export interface Snapshot {
  format: Format;
  rules: Rules;
  players: Players;
  status: GameStatus;
  picture: Picture;
  desk: Presented['desk'];
  roles: Roles | null;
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
  const { ledger, table } = show.state;
  const book = bookOf(ledger, format);
  const rules = table?.format === format && inPlay(show.state) ? table.rules : show.world.rulesFor(format);
  return { pots: GAMES[format].game.pots(rules, book), champion: book.champion };
}

export function snapshotOf(show: Show): Snapshot {
  const { ledger, table } = show.state;
  if (!table) return idle(show, show.world.lineup().format);
  const { game, presenter } = GAMES[table.format];
  const moment = momentOf(ledger, table, show.aside);
  const { status } = moment;
  if (game.record(table.game).outcome === 'abandoned') return { ...idle(show, table.format), status };

  const { desk, ...shown } = presenter.present(table.game, moment);
  const { swapped, goal } = presenter.lineup(table.game);
  const cues = show.journal.timeline.past.at(-1)?.cues ?? [];
  const turn = status.awaiting === 'next' ? null : status.turn;
  const nobodyGives = status.awaiting === 'solve' || status.segment === 'toss-up';
  const picture: Picture = {
    ...shown,
    podiums: { a: podium(table, moment, 'a', swapped), b: podium(table, moment, 'b', swapped) },
    scoring: { in: game.scoring, goal },
    turn: turn && { giver: nobodyGives ? null : turn.giver, guesser: turn.guesser },
    ruling: RULINGS.find((ruling) => cues.some((cue) => cue.name === ruling)) ?? null,
  };
  const { format, rules, players } = table;
  return {
    format,
    rules,
    players,
    status,
    picture,
    desk,
    roles: inPlay(show.state) ? presenter.roles(table.game, moment) : null,
  };
}

function podium({ players }: Table, { status, book }: Moment, team: Team, swapped: boolean): Podium {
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

function idle(show: Show, format: Format): Snapshot {
  const { pots, champion } = standingOf(show, format);
  return {
    format,
    rules: show.world.rulesFor(format),
    players: { ...show.world.lineup().players, ...(champion && { [champion.seat]: champion.name }) },
    status: IDLE,
    picture: {
      scene: {
        kind: 'idle',
        pots,
        champion: champion && { name: champion.name, wins: champion.wins, total: champion.total },
      },
      podiums: null,
      scoring: { in: GAMES[format].game.scoring, goal: 0 },
      turn: null,
      caption: '',
      ruling: null,
      bed: null,
    },
    desk: desk({ heading: 'Ready when you are', say: '', upNext: 'The opening titles' }),
    roles: null,
  };
}
