import { tagOf } from '../../../engine/chart.ts';
import type { Lines, Moment, Presented } from '../../../engine/presenter.ts';
import { type TimedWords, wordsRight } from '../../../rounds/timed-words/timed-words-chart.ts';
import { initialOf } from '../../../wire/letters.ts';
import type { Row } from '../../../wire/seat-view.ts';
import { messages as m } from '../messages.ts';
import type { Tile } from '../scene.ts';
import { bonusTeam, bonusTurn, type PasswordState } from '../state.ts';

function tilesOf(chart: TimedWords): Tile[] {
  const { words, marks, current } = chart.context;
  const over = chart.status === 'done';
  return words.map((word, index) => {
    const mark = marks[index] ?? 'open';
    const settled = mark === 'right' || mark === 'lost';
    const open = over ? 'missed' : index === current && !chart.hasTag('ready') ? 'current' : mark;
    return {
      letter: initialOf(word),
      word: over || mark === 'right' ? word : null,
      state: settled ? mark : open,
    };
  });
}

const ROW_STATES: Record<Tile['state'], Row['state']> = {
  open: 'open',
  passed: 'open',
  current: 'current',
  right: 'right',
  lost: 'lost',
  missed: 'lost',
};

export const publicRows = (chart: TimedWords): Row[] =>
  tilesOf(chart).map(({ word, letter, state }) => ({ text: word ?? letter, state: ROW_STATES[state] }));

export const secretRows = (chart: TimedWords): Row[] =>
  publicRows(chart).map((row, index) => ({ ...row, text: chart.context.words[index] ?? '' }));

export function presentAlphabetics(
  state: PasswordState,
  chart: TimedWords,
  { players, status, money, inPoints, prizes, pairOf }: Moment,
): Presented {
  const { words, current, marks, cutShort } = chart.context;
  const { rules } = state.game.context;
  const turn = bonusTurn(state);
  const ending = chart.output && (chart.output.allRight ? 'jackpot' : 'finished');
  const phase = ending ?? tagOf(chart, ['ready', 'time-up'] as const) ?? 'playing';
  const over = chart.status === 'done';
  const right = wordsRight(chart);
  const earned = phase === 'jackpot' ? status.stake : right * rules.perWord;
  const [giver, guesser, prize] = [
    players[turn.giver],
    players[turn.guesser],
    prizes.jackpot ?? money(status.stake),
  ];
  const values = {
    giver,
    guesser,
    prize,
    right,
    amount: phase === 'jackpot' ? prize : money(earned),
    letter: initialOf(words[current] ?? ''),
  };
  const people = pairOf(bonusTeam(state));
  const wins = people ? m.pairWins({ ...values, people }) : m.wins({ name: guesser, amount: values.amount });
  const upNext = rules.champions ? m.theChampion() : m.theWinner();
  const lines: Record<typeof phase, Lines> = {
    ready: [m.playsFor(values), m.alphabeticsReady(values), m.clockStarts()],
    playing: [m.givesTo(values), m.theLetter(values), m.soFar({ right, words: words.length })],
    'time-up': [m.timeIsUp(), m.callTime(), inPoints ? m.confirmTimeInPoints() : m.confirmTime()],
    jackpot: [wins, people ? m.allTenByPair({ people, prize }) : m.allTen(values), upNext],
    finished: [wins, m.wordsWon({ ...values, guesser: people ?? guesser }), upNext],
  };
  const appeal = chart.can({ type: 'in-time', at: 0 }) && !over;

  return {
    scene: {
      kind: 'alphabetics',
      phase,
      team: bonusTeam(state),
      tiles: tilesOf(chart),
      clues: rules.alphabeticsClues,
      cluesLeft: status.cluesLeft,
      clockMs: rules.seconds * 1000,
      jackpot: status.stake,
      jackpotAlive: !marks.includes('lost'),
      perWord: rules.perWord,
      earned,
    },
    bed: phase === 'playing' ? 'clock' : phase === 'ready' ? 'think' : null,
    heading: marks.includes('lost')
      ? m.alphabeticsPerWord({ perWord: money(rules.perWord) })
      : m.alphabeticsFor(values),
    lines: lines[phase],
    desk: {
      word: over ? null : status.word,
      rows: secretRows(chart),
      buttons: [
        { action: 'pass', label: m.pass() },
        {
          action: 'in-time',
          label: appeal ? m.wasInTime({ letter: initialOf(words[cutShort.index] ?? '') }) : m.thatWasInTime(),
        },
        { action: 'spend-clue', label: m.countClue() },
        { action: 'end-round', label: m.endRound() },
      ],
    },
  };
}
