import { GAMES } from '../games/definitions.ts';
import type { Cue } from '../wire/cues.ts';
import { itemKey } from '../wire/material.ts';
import { Refusal } from '../wire/refusal.ts';
import { correct, potEventOf, restoreBooks, retire } from './corrections.ts';
import type { Move, Scope } from './game.ts';
import type { Ledger, Step } from './journal-format.ts';
import { notNow } from './not-now.ts';
import { bookOf, gameTakes, inPlay, type ShowState, type Table } from './state.ts';

export interface Stepped {
  state: ShowState;
  cues: Cue[];
}

/** Pure: the same state and step always give the same result. Throws a `Refusal` if it is not possible. */
export function applyStep(state: ShowState, step: Step): Stepped {
  const { ledger } = state;
  const { command } = step;
  const quietly = (changed: ShowState) => ({ state: changed, cues: [] });
  switch (command.type) {
    case 'start':
      return start(state, step, command);
    case 'retire':
      return quietly(retire(state, command));
    case 'correct': {
      const corrected = correct(state, command);
      return command.score ? move(corrected, step, command) : quietly(corrected);
    }
    case 'forget-played':
      return quietly({ ...state, ledger: { ...ledger, played: {} } });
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

export function refuseSecondGame(state: ShowState): void {
  if (inPlay(state)) throw new Refusal(409, 'A game is already on. Finish or abandon it first.');
}

function start(
  state: ShowState,
  step: Step,
  { format, first }: Extract<Step['command'], { type: 'start' }>,
): Stepped {
  refuseSecondGame(state);
  if (!format || !step.opening) throw new Error('A start step lacks its format or opening.');
  const { game, rules: published } = GAMES[format];
  const { players, drawn } = step.opening;
  const rules = game.rulesSchema.parse({ ...published, ...step.opening.rules });
  const { corrected } = state.ledger;
  const ledger = { ...state.ledger, corrected: corrected.filter((change) => change.format !== format) };
  const table: Table = {
    format,
    rules,
    players,
    startedAt: step.wall,
    hand: [],
    repeat: false,
    potEvents: corrected
      .filter((change) => change.format === format)
      .map((change) => potEventOf(change, rules)),
    game: null,
  };
  return play(ledger, table, step, (scope) => {
    const { champion } = scope.book;
    if (champion) scope.book = { ...scope.book, champion: { ...champion, name: players[champion.seat] } };
    return game.begin(rules, { first, drawn }, scope);
  });
}

function move(state: ShowState, step: Step, event: Move): Stepped {
  const { ledger, table } = state;
  if (!table || !gameTakes(state, event)) throw notNow(state, step.command);
  return play(ledger, table, step, (scope) => GAMES[table.format].game.step(table.game, event, scope));
}

/** Lends a game its book and hand for one step, and files what it did with them. */
function play(ledger: Ledger, table: Table, step: Step, act: (scope: Scope) => unknown): Stepped {
  const { record } = GAMES[table.format].game;
  const hand = [...table.hand, ...(step.dealt ?? [])];
  let { played, draws } = ledger;
  let { repeat } = table;
  const scope: Scope = {
    at: step.at,
    players: table.players,
    book: bookOf(ledger, table.format),
    cues: [],
    draw(kind) {
      const item = hand.find((held) => held.kind === kind);
      if (!item) throw new Error(`The hand holds no ${kind}.`);
      hand.splice(hand.indexOf(item), 1);
      repeat = itemKey(item) in played;
      played = { ...played, [itemKey(item)]: ++draws };
      return item;
    },
  };
  const game = act(scope);
  const attempts = record(game).pots.slice(table.game ? record(table.game).pots.length : 0);
  return {
    state: {
      ledger: { ...ledger, books: { ...ledger.books, [table.format]: scope.book }, played, draws },
      table: { ...table, game, hand, repeat, potEvents: [...table.potEvents, ...attempts] },
    },
    cues: scope.cues,
  };
}
