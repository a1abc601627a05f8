import type { Scope } from '../engine/game.ts';
import { ruleSetOf } from '../games/definitions.ts';
import type { Command, SharedCommand } from '../wire/commands.ts';
import type { Cue } from '../wire/cues.ts';
import { itemKey } from '../wire/material.ts';
import { Refusal } from '../wire/refusal.ts';
import type { GameRecord } from '../wire/results.ts';
import { asPlayedIn, inUnit, relabelled } from './books.ts';
import { carryMoney, correct, potEventOf, restoreBooks, retire, withSeating } from './corrections.ts';
import { notNow } from './not-now.ts';
import { withGameBegun } from './plan/progress.ts';
import {
  advanceEvening,
  changeEvening,
  EVENING_COMMANDS,
  followGame,
  withEveningPrize,
} from './plan/step.ts';
import { tableBeforeWin, withFinalScore } from './rescore.ts';
import {
  awaitsGuess,
  bookInGame,
  bookOf,
  gameTakes,
  inPlay,
  type Ledger,
  type PotCorrection,
  type ShowState,
  type Step,
  type Table,
  withBook,
} from './state.ts';
import { withUsed } from './tonight.ts';
import { NO_TRAIL, trailAfter } from './typed/trail.ts';

export interface Stepped {
  state: ShowState;
  cues: Cue[];
  /** For a step that words its own line of the log. */
  log?: string;
}

/** Pure: the same state and step always give the same result. Throws a `Refusal` if it is not possible. */
export function applyStep(state: ShowState, step: Step): Stepped {
  const { type } = step.command;
  if (EVENING_COMMANDS.includes(type)) {
    const changed = changeEvening(state, step);
    return { ...changed, state: withEveningPrize(changed.state), cues: [] };
  }
  if (type === 'next' && state.ledger.evening && !inPlay(state)) return advanceEvening(state, step);
  const stepped = type === 'guess' ? showGuess(state, step) : applyToGame(state, step);
  return { ...stepped, state: withEveningPrize(followGame(state, stepped.state, step)) };
}

/** A guess that the host will rule on moves no chart. */
function showGuess(state: ShowState, step: Step): Stepped {
  const { ledger, record, table } = state;
  if (!record || !table || !awaitsGuess(state)) throw notNow(state, step.command);
  return play(ledger, record, table, step, () => table.charts);
}

function applyToGame(state: ShowState, step: Step): Stepped {
  const command = step.command as SharedCommand;
  const quietly = (changed: ShowState) => ({ state: changed, cues: [] });
  switch (command.type) {
    case 'start':
      return start(state, step, command);
    case 'retire':
      return quietly(retire(state, command));
    case 'correct': {
      const corrected = correct(state, command, step);
      return command.score ? rescore(corrected, step, command) : quietly(corrected);
    }
    case 'abandon':
      return abandon(state, step);
    case 'carry-money':
      return quietly(carryMoney(state, command));
    case 'forget-played':
      return quietly({ ...state, ledger: { ...state.ledger, played: {}, tonight: null } });
    case 'restore-books':
      return quietly(restoreBooks(state, command));
    case 'spare':
      return move(
        state,
        step,
        command.of === 'word' ? { type: 'spareWord', word: step.spareWord } : { type: 'spareAll' },
      );
    default:
      return move(state, step, command);
  }
}

function start(before: ShowState, step: Step, { format, first }: SharedCommand<'start'>): Stepped {
  if (inPlay(before)) throw new Refusal(409, 'A game is already on. Finish or abandon it first.');
  const { opening, seating } = step;
  if (!format || !opening || !seating?.seats)
    throw new Error('A start step lacks its format, rules or players.');
  const { game, name, rules: published } = ruleSetOf(format);
  const rules = game.rulesSchema.parse({ ...published, ...opening.rules });
  const { corrected } = before.ledger;
  const joins = (change: PotCorrection) =>
    change.format === format && (change.unit ?? rules.unit) === rules.unit;
  const record: GameRecord = {
    id: opening.id,
    startedAt: step.wall,
    format,
    gameName: name,
    unit: rules.unit,
    scoring: game.scoring,
    ...seating.seats,
    round: 0,
    outcome: 'playing',
    score: { a: 0, b: 0 },
    winnings: { a: 0, b: 0 },
    winner: null,
    reign: null,
    pots: corrected.filter(joins).map((change) => potEventOf(change, game, rules)),
    ...(step.entry && before.ledger.evening?.plan !== 'challengers' && { pairsWin: true }),
    ...(opening.prizes && { prizes: opening.prizes }),
    ...(game.crowns?.(rules) === false && { noReign: true }),
  };
  const { ledger } = withSeating({ ...before, record }, format, seating);
  const book = (step.version1 ? relabelled : inUnit)(bookOf(ledger, format), rules.unit);
  return play(
    {
      ...withBook(ledger, format, book),
      corrected: corrected.filter((change) => !joins(change)),
      ...(ledger.evening && { evening: withGameBegun(ledger.evening, step.entry, format, step.wall) }),
    },
    record,
    {
      game,
      rules,
      charts: null,
      hand: [],
      repeat: false,
      answersShown: [],
      beforeWin: null,
      wonByCorrection: false,
      trail: NO_TRAIL,
    },
    step,
    (scope) => game.begin(rules, { first, drawn: opening.drawn }, scope),
  );
}

function rescore(state: ShowState, step: Step, command: SharedCommand<'correct'>): Stepped {
  const { ledger, record, table } = state;
  if (!record || !table || step.version1 || (inPlay(state) && !table.game.winStage(table.charts)))
    return move(state, step, command);
  if (record.format !== command.format)
    throw new Refusal(409, `The latest game was ${record.gameName}, and only its score can be corrected.`);
  const score = { ...record.score, ...command.score };
  const earlier = tableBeforeWin(record, table, score);
  return earlier
    ? move({ ...state, table: earlier }, step, { ...command, score })
    : { state: withFinalScore(ledger, record, table, score), cues: [] };
}

function abandon(state: ShowState, step: Step): Stepped {
  const payOut = inPlay(state) && !step.version1 && state.table?.game.payOut?.(state.table.charts);
  return move(payOut ? move(state, step, payOut).state : state, step, step.command);
}

function move(state: ShowState, step: Step, event: Command): Stepped {
  const { ledger, record, table } = state;
  if (!record || !table || !gameTakes(state, event)) throw notNow(state, step.command);
  return play(ledger, record, table, step, (scope) => table.game.step(table.charts, event, scope));
}

/** Lends a game its book and hand for one step, and records what it did with them. */
function play(
  ledger: Ledger,
  record: GameRecord,
  table: Table,
  step: Step,
  act: (scope: Scope) => unknown,
): Stepped {
  const { game } = table;
  const hand = [...table.hand, ...(step.dealt ?? [])];
  const lent = bookInGame(ledger, record);
  let { played, draws } = ledger;
  let { repeat, drawn } = table;
  const scope: Scope = {
    at: step.at,
    players: record.players,
    people: record.people,
    book: lent,
    prizes: record.prizes ?? {},
    cues: [],
    draw(kind) {
      const item = hand.find((held) => held.kind === kind);
      if (!item) throw new Error(`The hand holds no ${kind}.`);
      hand.splice(hand.indexOf(item), 1);
      repeat = itemKey(item) in played;
      played = { ...played, [itemKey(item)]: ++draws };
      drawn = item;
      return item;
    },
  };
  const charts = act(scope);

  const status = game.status(charts, scope.book);
  const { round, score, winnings, winner, word } = status;
  const before = table.charts ? game.status(table.charts, lent) : status;
  const trail = trailAfter(table.trail, step.command.type, step.typed, before, status);
  const tonight = withUsed(ledger.tonight, record.startedAt, drawn, word);
  const { outcome, reign, pots } = game.record(charts);
  const attempts = pots.slice(table.charts ? game.record(table.charts).pots.length : 0);
  // A champion who sat this game out reigns on until someone is crowned.
  const { champion } = reign ? scope.book : asPlayedIn(bookOf(ledger, record.format), record.unit);
  const beforeWin = game.winStage(charts) ? (table.beforeWin ?? table) : null;
  const shown = drawn && game.presenter.playAlong(charts)?.shown ? [itemKey(drawn)] : [];
  const answersShown = [...new Set([...table.answersShown, ...shown])];
  const wonByCorrection = winner === record.winner ? table.wonByCorrection : step.command.type === 'correct';
  return {
    state: {
      ledger: { ...withBook(ledger, record.format, { ...scope.book, champion }), played, draws, tonight },
      record: {
        ...record,
        round,
        score,
        winnings,
        winner,
        outcome,
        reign,
        pots: [...record.pots, ...attempts],
      },
      table: { ...table, charts, hand, repeat, drawn, answersShown, beforeWin, wonByCorrection, trail },
    },
    cues: scope.cues,
  };
}
