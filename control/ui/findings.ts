import type { ClueAdvice, GuessAdvice } from '../../show/wire/advice.ts';
import type { Action } from '../../show/wire/keys.ts';
import type { IllegalKind } from '../../show/wire/terms.ts';
import type { Judged } from '../../show/wire/typed.ts';

/** The judge's advice in a word or two, for the host. */
export interface Finding {
  label: string;
  tone: 'good' | 'warn' | 'bad';
  /** The key that would rule as advised. */
  action?: Action;
}

const FLAGS: Record<IllegalKind, string> = {
  giveaway: 'Gave it away',
  form: 'Form of it',
  multiword: 'Not one word',
  hyphenated: 'Hyphenated',
  'made-up': 'Made up?',
  opposite: 'Opposite',
  gesture: 'Gesture',
  other: 'Illegal',
};

export const VERDICTS: Record<GuessAdvice['verdict'], Finding> = {
  match: { label: 'Match', tone: 'good', action: 'right' },
  close: { label: 'Close', tone: 'warn', action: 'close' },
  miss: { label: 'Miss', tone: 'bad', action: 'wrong' },
};

export const clueFinding = ({ flags: [flag], unchecked }: ClueAdvice): Finding =>
  flag
    ? {
        label: FLAGS[flag],
        tone: flag === 'made-up' ? 'warn' : 'bad',
        action: flag === 'other' ? 'illegal' : flag,
      }
    : { label: unchecked ? 'Nothing found' : 'Looks legal', tone: 'good' };

export function findingOn(typed: Judged): Finding {
  if (typed.kind === 'guess') return VERDICTS[typed.advice.verdict];
  const doubtful = typed.withheld && !typed.advice.flags.length;
  return doubtful ? { label: 'Holds a word', tone: 'warn' } : clueFinding(typed.advice);
}
