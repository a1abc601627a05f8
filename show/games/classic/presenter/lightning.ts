import { tagOf } from '../../../engine/chart.ts';
import type { Lines, Moment, Presented } from '../../../engine/presenter.ts';
import { type TimedWords, wordsRight } from '../../../rounds/timed-words/timed-words-chart.ts';
import type { Row } from '../../../wire/seat-view.ts';
import type { ClassicState } from '../charts/game-chart.ts';
import { messages as m } from '../messages.ts';
import type { LightningSlot } from '../scene.ts';
import { lightningTurn } from '../status.ts';

const ROW_STATES: Record<LightningSlot['state'], Row['state']> = {
  waiting: 'open',
  current: 'current',
  right: 'right',
  passed: 'lost',
  lost: 'lost',
  missed: 'lost',
};

/** A word that was not guessed is shown at the end, so that it distracts nobody while the clock runs. */
function slotsOf(chart: TimedWords): LightningSlot[] {
  const { words, marks, current } = chart.context;
  const over = chart.status === 'done';
  const inPlay = over ? 'missed' : chart.hasTag('ready') ? 'waiting' : 'current';
  return marks.map((mark, index) => ({
    word: ((over || mark === 'right') && words[index]) || null,
    state: mark !== 'open' ? mark : index === current ? inPlay : 'waiting',
  }));
}

export const placeOf = ({ context }: TimedWords) =>
  m.place({ number: context.current + 1, words: context.words.length });

export function presentLightning(
  state: ClassicState,
  chart: TimedWords,
  { players, status, money, inPoints, say, pairOf }: Moment,
): Presented {
  const { rules, winner } = state.game.context;
  const { words, dealt } = chart.context;
  const turn = lightningTurn(state);
  const over = chart.status === 'done';
  const phase = over ? 'finished' : (tagOf(chart, ['ready', 'time-up'] as const) ?? 'playing');
  const [slots, right] = [slotsOf(chart), wordsRight(chart)];
  const people = pairOf(status.winner ?? 'a');
  const values = {
    giver: players[turn.giver],
    guesser: players[turn.guesser],
    seconds: rules.seconds,
    right,
    perWord: money(rules.perWord),
    amount: money(right * rules.perWord),
  };
  const lines: Record<typeof phase, Lines> = {
    ready: [m.playsFor(values), m.lightningReady(values), m.clockStarts()],
    playing: [m.givesTo(values), placeOf(chart), m.soFar(values)],
    'time-up': [m.timeIsUp(), m.callTime(), inPoints ? m.confirmTimeInPoints() : m.confirmTime()],
    finished: [
      people ? m.pairWinsAmount({ ...values, people }) : m.wins(values),
      (chart.output?.allRight ? m.allRight : m.wordsWon)({ ...values, ...(people && { guesser: people }) }),
      m.theTotal(),
    ],
  };
  return {
    scene: {
      kind: 'lightning',
      phase,
      team: winner ?? 'a',
      slots,
      clockMs: rules.seconds * 1000,
      perWord: rules.perWord,
    },
    bed: phase === 'playing' ? 'clock' : phase === 'ready' ? 'think' : null,
    heading: m.lightning(),
    lines: lines[phase],
    desk: {
      word: over ? null : status.word,
      also: (!over && dealt?.also) || [],
      rows: slots.map((slot, index) => ({
        text: `${say(index + 1)} ${words[index]}`.trim(),
        state: ROW_STATES[slot.state],
      })),
      buttons: [
        { action: 'pass', label: m.pass() },
        { action: 'in-time', label: m.inTime() },
        { action: 'end-round', label: m.endRound() },
      ],
    },
  };
}
