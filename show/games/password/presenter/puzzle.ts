import { desk, type Moment, type Presented } from '../../../engine/presenter.ts';
import type { Desk } from '../../../wire/host-view.ts';
import type { Row } from '../../../wire/seat-view.ts';
import { CONTESTANT } from '../../../wire/seating.ts';
import type { Scene } from '../../../wire/stage-view.ts';
import { ILLEGAL_KINDS, ILLEGAL_NAMES } from '../../../wire/terms.ts';
import { stealers } from '../charts/puzzle-chart.ts';
import type { Slot } from '../scene.ts';
import type { PasswordState, Puzzle } from '../state.ts';
import { afterRound } from './running-order.ts';

type Phase = Extract<Scene, { kind: 'puzzle' }>['phase'];

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const ROW_STATES: Record<Slot['state'], Row['state']> = {
  waiting: 'open',
  unplayed: 'open',
  current: 'current',
  guessed: 'right',
  missed: 'lost',
};

function phaseOf(chart: Puzzle): Phase {
  for (const phase of ['option', 'password', 'solved', 'dead'] as const)
    if (chart.matches(phase)) return phase;
  if (chart.matches('unguessed')) return 'between';
  return chart.context.solver ? 'solve' : 'steal';
}

export function presentPuzzle(state: PasswordState, chart: Puzzle, moment: Moment): Presented {
  const { puzzle, board, rules, cluesLeft, team } = chart.context;
  const { round, stake } = moment.status;
  const phase = phaseOf(chart);
  const over = chart.status === 'done';
  const onPassword = phase === 'option' || phase === 'password';
  const slots = puzzle.words.map((word, index): Slot => {
    const by = board[index];
    if (by !== undefined) return { word, state: by ? 'guessed' : 'missed', team: by };
    if (over) return { word, state: 'unplayed', team: null };
    return { word: null, state: onPassword && index === board.length ? 'current' : 'waiting', team: null };
  });
  const [caption, say, upNext] = script(state, chart, phase, moment);
  const answer = over ? puzzle.answer : null;
  const winner = phase === 'solved' ? team : null;

  return {
    scene: { kind: 'puzzle', round, stake, slots, phase, clues: 2 * rules.turns, cluesLeft, answer, winner },
    caption,
    bed: over ? null : 'think',
    desk: desk({
      heading: `Round ${round} for ${moment.money(stake)}`,
      say,
      upNext,
      word: onPassword ? moment.status.word : null,
      answer: puzzle.answer,
      also: puzzle.also ?? [],
      rows: puzzle.words.map((text, index) => ({
        text,
        state: ROW_STATES[slots[index]?.state ?? 'waiting'],
      })),
      buttons: buttons(chart, phase, moment),
    }),
  };
}

function script(
  state: PasswordState,
  chart: Puzzle,
  phase: Phase,
  { players, status, money }: Moment,
): [caption: string, say: string, upNext: string] {
  const { puzzle, board, rules, cluesLeft, team, pairs, closeUsed } = chart.context;
  const [giver, guesser] = [players[pairs[team].giver], players[pairs[team].guesser]];
  const nth = ORDINALS[board.length];
  switch (phase) {
    case 'option':
      return [`${giver}: pass or play?`, `The ${nth} password. ${giver}, pass or play?`, 'The first clue'];
    case 'password': {
      const fresh = cluesLeft === 2 * rules.turns;
      const lead = fresh ? `The ${nth} password.` : cluesLeft === 1 ? 'Last chance.' : 'Over to you.';
      const say = closeUsed
        ? `So close, ${guesser}. One more try.`
        : `${lead} ${giver}, one word for ${guesser}.`;
      const onMiss = cluesLeft > 1 ? 'the other team has a turn' : 'the word goes up unguessed';
      return [`${giver} gives to ${guesser}`, say, `Right: ${guesser} tries the puzzle. Wrong: ${onMiss}`];
    }
    case 'between':
      return [
        'Nobody got it',
        `Nobody got it: it was ${puzzle.words[board.length - 1]}.`,
        `The ${nth} password`,
      ];
    case 'solve': {
      const solver = players[status.turn?.guesser ?? 'p1'];
      const say = `${solver}, for ${money(status.stake)}: ${puzzle.words.slice(0, board.length).join(', ')}. What is the puzzle?`;
      const onMiss = nth ? `the ${nth} password` : 'the next try, if one is left';
      return [`${solver} tries the puzzle`, say, `Right: the round is won. Wrong: ${onMiss}`];
    }
    case 'steal':
      return [
        'Buzz to steal!',
        `${guesser}, ${giver}: first to buzz has one try.`,
        'Nobody buzzes: show the answer',
      ];
    case 'solved': {
      const wins = `${players[CONTESTANT[team]]} wins ${money(status.stake)}`;
      return [wins, `${puzzle.answer} is right! ${wins}.`, afterRound(state)];
    }
    case 'dead': {
      const upNext =
        rules.deadPuzzle === 'same-round' ? 'A new puzzle for the same money' : afterRound(state);
      return ['Nobody solved it', `It beat us all. The answer was ${puzzle.answer}.`, upNext];
    }
  }
}

function buttons(chart: Puzzle, phase: Phase, { players }: Moment): Desk['buttons'] {
  if (phase === 'option') {
    return [
      { action: 'pass', label: 'Pass' },
      { action: 'play', label: 'Play' },
    ];
  }
  if (phase === 'steal') {
    return stealers(chart.context).map((seat, index) => ({
      action: index ? 'right-side' : 'left',
      label: `${players[seat]} buzzed`,
    }));
  }
  return ILLEGAL_KINDS.flatMap((kind) =>
    kind === 'other' ? [] : [{ action: kind, label: ILLEGAL_NAMES[kind] }],
  );
}
