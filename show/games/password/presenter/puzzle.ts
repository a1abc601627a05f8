import { awaitingIn } from '../../../engine/chart.ts';
import type { Lines, Moment, PlayAlong, Presented } from '../../../engine/presenter.ts';
import type { Row } from '../../../wire/seat-view.ts';
import { CONTESTANT } from '../../../wire/seating.ts';
import type { Scene } from '../../../wire/stage-view.ts';
import type { Awaiting } from '../../../wire/state.ts';
import { ILLEGAL_BUTTONS } from '../../../wire/terms.ts';
import { stealers } from '../charts/puzzle-chart.ts';
import { messages as m } from '../messages.ts';
import type { Slot } from '../scene.ts';
import type { PasswordState, Puzzle } from '../state.ts';
import { afterRound } from './links.ts';

type Phase = Extract<Scene, { kind: 'puzzle' }>['phase'];

const PHASES: Partial<Record<Awaiting, Phase>> = {
  option: 'option',
  guess: 'password',
  solve: 'solve',
  buzz: 'steal',
};
const ROW_STATES: Record<Slot['state'], Row['state']> = {
  waiting: 'open',
  unplayed: 'open',
  current: 'current',
  guessed: 'right',
  missed: 'lost',
};

function phaseOf(chart: Puzzle): Phase {
  if (chart.output) return chart.output.solvedBy ? 'solved' : 'dead';
  return PHASES[awaitingIn(chart)] ?? 'between';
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
  const answer = over ? puzzle.answer : null;
  const winner = phase === 'solved' ? team : null;

  return {
    scene: { kind: 'puzzle', round, stake, slots, phase, clues: 2 * rules.turns, cluesLeft, answer, winner },
    bed: over ? null : 'think',
    heading: m.roundFor({ round, stake: moment.money(stake) }),
    lines: lines(state, chart, phase, moment),
    desk: {
      answerLabel: m.puzzle(),
      forAnswer: phase === 'solve',
      word: onPassword ? moment.status.word : null,
      answer: puzzle.answer,
      also: puzzle.also ?? [],
      rows: puzzle.words.map((text, index) => ({
        text,
        state: ROW_STATES[slots[index]?.state ?? 'waiting'],
      })),
      buttons: buttons(chart, phase, moment),
    },
  };
}

export const playAlongWith = ({ context: { puzzle, board }, status }: Puzzle): PlayAlong => ({
  item: puzzle,
  ask: m.nameThePuzzle(),
  hint: board.length,
  hints: puzzle.words.slice(0, board.length),
  nameOf: (count) => m.wordsUp({ count }),
  points: 100 * (puzzle.words.length + 1 - board.length),
  shown: status === 'done',
});

function lines(
  state: PasswordState,
  chart: Puzzle,
  phase: Phase,
  { players, status, money, inPoints, pairOf }: Moment,
): Lines {
  const { puzzle, board, rules, cluesLeft, team, pairs, closeUsed } = chart.context;
  const turn = {
    giver: players[pairs[team].giver],
    guesser: players[pairs[team].guesser],
    nth: board.length + 1,
  };
  const stake = money(status.stake);
  switch (phase) {
    case 'option':
      return [m.passOrPlay(turn), m.askPassOrPlay(turn), m.firstClue()];
    case 'password': {
      const call = cluesLeft === 2 * rules.turns ? m.firstTurn : cluesLeft === 1 ? m.lastTurn : m.nextTurn;
      const upNext = cluesLeft > 1 ? m.afterTurn(turn) : m.afterLastTurn(turn);
      return [m.givesTo(turn), closeUsed ? m.soClose(turn) : call(turn), upNext];
    }
    case 'between':
      return [
        m.nobodyGotIt(),
        m.unguessed({ word: puzzle.words[board.length - 1] ?? '' }),
        m.nthPassword(turn),
      ];
    case 'solve': {
      const solver = players[status.turn?.guesser ?? 'p1'];
      const words = puzzle.words.slice(0, board.length).join(', ');
      const upNext = board.length < puzzle.words.length ? m.afterTry(turn) : m.afterLastTries();
      return [m.triesThePuzzle({ solver }), m.askThePuzzle({ solver, stake, words }), upNext];
    }
    case 'steal':
      return [m.steal(), m.announceSteal(turn), m.afterSteal()];
    case 'solved': {
      const win = { name: players[CONTESTANT[team]], amount: stake, answer: puzzle.answer };
      const people = pairOf(team);
      if (people)
        return [m.pairWins({ ...win, people }), m.solvedByPair({ ...win, people }), afterRound(state)];
      return [m.wins(win), m.solved(win), afterRound(state)];
    }
    case 'dead': {
      const again = inPoints ? m.samePoints() : m.sameMoney();
      const upNext = rules.deadPuzzle === 'same-round' ? again : afterRound(state);
      return [m.nobodySolvedIt(), m.unsolved({ answer: puzzle.answer }), upNext];
    }
  }
}

function buttons(chart: Puzzle, phase: Phase, { players }: Moment) {
  if (phase === 'option') {
    return [
      { action: 'pass', label: m.pass() },
      { action: 'play', label: m.play() },
    ];
  }
  if (phase === 'steal') {
    return stealers(chart.context).map((seat, index) => ({
      action: index ? 'right-side' : 'left',
      label: m.buzzed({ name: players[seat] }),
    }));
  }
  return ILLEGAL_BUTTONS;
}
