import fc from 'fast-check';
import { FORMATS } from '../../show/games/definitions.ts';
import { SLIDE_KEYS } from '../../show/wire/keys.ts';
import { Refusal } from '../../show/wire/refusal.ts';

/** Weighted so that games get somewhere: most reach Alphabetics or their last card. */
const WEIGHTS = { next: 10, right: 9, wrong: 4, undo: 1.2, redo: 2 };
const RARE = [
  { type: 'abandon' },
  { type: 'retire' },
  { type: 'correct', score: { a: 1 } },
  { type: 'correct', score: { b: 1000 } },
  { type: 'correct', score: { a: 5 } },
  { type: 'correct', score: { b: 0 } },
  { type: 'correct', pots: { jackpot: 5 } },
];
const NO_STEP = ['pause', 'holding', 'hide', 'monitor', 'arm', 'clear', 'board', ...Object.keys(SLIDE_KEYS)];

export const shows = (most = 140) =>
  fc.record({
    format: fc.constantFrom(...FORMATS),
    rules: fc.constantFrom(
      {},
      {},
      { howToPlay: false, stealRace: true, lastTries: 4, deadPuzzle: 'next-round' },
    ),
    // A bias toward small numbers would press the same key all night.
    rolls: fc.array(fc.noBias(fc.nat(9999)), { minLength: 30, maxLength: most, size: 'max' }),
  });

/** Turns a roll into something that the host could do now. */
export function choose(game, format, roll) {
  const { offers, state } = game.view('host');
  if (roll % 97 === 0) return RARE[roll % RARE.length];
  if (state.clock?.running && roll % 7 === 0) return { wait: roll % 2 ? 31_000 : 4200 };
  if (state.clock && roll % 11 === 0) return { type: 'clue' };
  const options = Object.entries(offers).filter(([action]) => !NO_STEP.includes(action));
  const weight = ([action]) => WEIGHTS[action] ?? (action.startsWith('pick') ? 2 : 0.25);
  let mark = (roll / 10_000) * options.reduce((sum, option) => sum + weight(option), 0);
  const [, { command }] =
    options.find((option) => {
      mark -= weight(option);
      return mark < 0;
    }) ?? options[0];
  return command.type === 'start' ? { ...command, format } : command;
}

/** Returns whether the move was accepted. */
export function make(game, move) {
  try {
    if (move.wait) game.wait(move.wait);
    else game.send(move);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** What a state is, whatever its revision and whether or not its clock is held. */
export function essence(game) {
  const { revision: _, paused: __, clock, ...state } = game.state;
  const { scene, podiums, turn } = game.view('stage');
  const { ledger, record, table } = game.show.state;
  const shown = 'reviewing' in scene ? { ...scene, reviewing: false, spelling: null } : scene;
  return { ...state, timed: clock !== null, shown, podiums, turn, ledger, record, hand: table?.hand };
}
