import { desk, type Moment, type Presented, plural } from '../../../engine/presenter.ts';
import { bonusTeam, bonusTurn, type Cashword, type PasswordState } from '../state.ts';
import { afterRound } from './running-order.ts';

export function presentCashword(
  state: PasswordState,
  chart: Cashword,
  { players, status, money }: Moment,
): Presented {
  const { word, clues, cluesLeft, closeUsed } = chart.context;
  const turn = bonusTurn(state);
  const [giver, guesser, pot] = [players[turn.giver], players[turn.guesser], money(status.stake)];
  const phase = chart.value;
  const over = chart.status === 'done';
  const nextPot = over ? (state.attempts.at(-1)?.after ?? null) : null;
  const [caption, say] = {
    ready: [`${guesser} plays for ${pot}`, `${guesser}, the Cashword is worth ${pot}. Ready, ${giver}?`],
    playing: [
      `${giver} gives to ${guesser}`,
      closeUsed ? `So close, ${guesser}. One more try.` : `${giver}, you have ${plural(cluesLeft, 'clue')}.`,
    ],
    won: [`${guesser} wins ${pot}`, `${word} it is! ${guesser}, that is ${pot}, yours to keep.`],
    lost: ['The pot rolls over', `It was ${word}. Next time the pot is ${money(nextPot ?? 0)}.`],
  }[phase] as [string, string];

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
    caption,
    bed: over ? null : 'think',
    desk: desk({
      heading: `Cashword for ${pot}`,
      say,
      upNext: over
        ? afterRound(state)
        : phase === 'ready'
          ? `${giver} sees the word`
          : 'Right wins the pot. An illegal clue loses it',
      wordLabel: 'Cashword',
      word,
      buttons: [{ action: 'skip-cashword', label: 'Skip Cashword' }],
    }),
  };
}
