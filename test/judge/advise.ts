import { judgeClue } from '../../show/rounds/judge/clue.ts';
import { judgeGuess } from '../../show/rounds/judge/guess.ts';

/** The advice on one pair, written as the labels are. */
export function advise({ kind, format, word, said }, lexicon) {
  if (kind === 'guess')
    return judgeGuess([word], said, { friendly: format === 'pass-ackwords' }, lexicon).verdict;
  const { flags } = judgeClue(word, said, { oppositesBanned: format === 'password-plus-1981' }, lexicon);
  return flags.toSorted().reverse().join('+') || 'legal';
}
