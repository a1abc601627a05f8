import type { Message } from '../../wire/catalogue.ts';
import type { Judged } from '../../wire/typed.ts';
import { messages as m } from './messages.ts';

/** What a giver should know before sending this clue. */
export function warningsOf({ advice, withheld }: Judged & { kind: 'clue' }, noHost: boolean): Message[] {
  const doubts = advice.flags.flatMap((flag) => (flag === 'gesture' || flag === 'other' ? [] : m[flag]()));
  const [flag] = advice.flags;
  if (flag === 'giveaway' || flag === 'form') return [m[flag](), noHost ? m.ruledIllegal() : m.notShown()];
  return withheld ? [m.holdsWord(), m.notShown()] : doubts;
}
