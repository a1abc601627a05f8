import type { Lines, Moment, Presented } from '../../../engine/presenter.ts';
import { messages as m } from '../messages.ts';
import { bonusTeam, bonusTurn, type Cashword, type PasswordState } from '../state.ts';
import { afterRound } from './links.ts';

export function presentCashword(
  state: PasswordState,
  chart: Cashword,
  { players, status, money, prizes, pairOf }: Moment,
): Presented {
  const { word, clues, cluesLeft, closeUsed } = chart.context;
  const turn = bonusTurn(state);
  const values = {
    giver: players[turn.giver],
    guesser: players[turn.guesser],
    prize: prizes.cashword ?? money(status.stake),
    word,
  };
  const people = pairOf(bonusTeam(state));
  const phase = chart.value;
  const over = chart.status === 'done';
  const nextPot = over && !prizes.cashword ? (state.attempts.at(-1)?.after ?? null) : null;

  function lines(): Lines {
    switch (phase) {
      case 'ready':
        return [
          m.playsFor(values),
          (prizes.cashword ? m.cashwordReadyFor : m.cashwordReady)(values),
          m.seesTheWord(values),
        ];
      case 'playing': {
        const say = closeUsed ? m.soClose(values) : m.cluesInHand({ ...values, clues: cluesLeft });
        return [m.givesTo(values), say, m.afterCashwordClue()];
      }
      case 'won':
        if (people)
          return [
            m.pairWins({ people, amount: values.prize }),
            m.cashwordWonByPair({ ...values, people }),
            afterRound(state),
          ];
        return [
          m.wins({ name: values.guesser, amount: values.prize }),
          m.cashwordWon(values),
          afterRound(state),
        ];
      case 'lost':
        if (prizes.cashword) return [m.nobodyGotIt(), m.unguessed({ word }), afterRound(state)];
        return [m.rollsOver(), m.cashwordLost({ word, next: money(nextPot ?? 0) }), afterRound(state)];
    }
  }

  return {
    scene: {
      kind: 'cashword',
      phase,
      team: bonusTeam(state),
      pot: status.stake,
      nextPot,
      clues,
      cluesLeft,
      word: over ? word : null,
    },
    bed: over ? null : 'think',
    heading: m.cashwordFor(values),
    lines: lines(),
    desk: { wordLabel: m.cashword(), word, buttons: [{ action: 'skip-cashword', label: m.skipCashword() }] },
  };
}
