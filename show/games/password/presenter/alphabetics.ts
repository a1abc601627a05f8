import { desk, type Moment, type Presented, plural } from '../../../engine/presenter.ts';
import { initialOf } from '../../../wire/material.ts';
import type { Row } from '../../../wire/seat-view.ts';
import type { Tile } from '../scene.ts';
import { type Alphabetics, bonusTeam, bonusTurn, type PasswordState, wordsRight } from '../state.ts';

export function tilesOf(chart: Alphabetics): Tile[] {
  const { words, marks, current } = chart.context;
  const over = chart.status === 'done';
  return words.map((word, index) => {
    const mark = marks[index] ?? 'open';
    const settled = mark === 'right' || mark === 'lost';
    const open = over ? 'missed' : index === current && !chart.matches('ready') ? 'current' : mark;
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

export const publicRows = (chart: Alphabetics): Row[] =>
  tilesOf(chart).map(({ word, letter, state }) => ({ text: word ?? letter, state: ROW_STATES[state] }));

export const secretRows = (chart: Alphabetics): Row[] =>
  publicRows(chart).map((row, index) => ({ ...row, text: chart.context.words[index] ?? '' }));

export function presentAlphabetics(
  state: PasswordState,
  chart: Alphabetics,
  { players, status, money }: Moment,
): Presented {
  const { rules, words, current, marks, cutShort } = chart.context;
  const turn = bonusTurn(state);
  const [giver, guesser, prize] = [players[turn.giver], players[turn.guesser], money(status.stake)];
  const phase =
    (['ready', 'playing', 'jackpot', 'finished'] as const).find((name) => chart.matches(name)) ?? 'time-up';
  const over = chart.status === 'done';
  const right = wordsRight(chart);
  const earned = phase === 'jackpot' ? status.stake : right * rules.perWord;
  const letter = initialOf(words[current] ?? '');
  const [caption, say, upNext] = {
    ready: [
      `${guesser} plays for ${prize}`,
      `${guesser}, your first letter is ${letter}. For ${prize}: ready, ${giver}?`,
      'The clock starts',
    ],
    playing: [`${giver} gives to ${guesser}`, `The letter is ${letter}.`, `${right} of 10 so far`],
    'time-up': ['Time is up', 'Time is up!', 'Confirm the time, and pay out'],
    jackpot: [`${guesser} wins ${prize}`, `All ten! ${guesser}, you have won ${prize}!`, 'The champion'],
    finished: [
      `${guesser} wins ${money(earned)}`,
      `${plural(right, 'word')}, ${guesser}: that is ${money(earned)}.`,
      'The champion',
    ],
  }[phase] as [string, string, string];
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
    caption,
    bed: phase === 'playing' ? 'clock' : phase === 'ready' ? 'think' : null,
    desk: desk({
      heading: marks.includes('lost')
        ? `Alphabetics for ${money(rules.perWord)} a word`
        : `Alphabetics for ${prize}`,
      say,
      upNext,
      word: over ? null : status.word,
      rows: secretRows(chart),
      buttons: [
        { action: 'pass', label: 'Pass' },
        {
          action: 'in-time',
          label: appeal ? `${initialOf(words[cutShort.index] ?? '')} was in time` : 'That was in time',
        },
        { action: 'spend-clue', label: 'Count that clue' },
        { action: 'end-round', label: 'End the round' },
      ],
    }),
  };
}
