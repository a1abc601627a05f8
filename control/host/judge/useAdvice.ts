import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import type { ClueAdvice, GuessAdvice, Question } from '../../../show/wire/advice.ts';
import { messageOf } from '../../../show/wire/refusal.ts';

export interface Advice {
  clue?: ClueAdvice;
  guess?: GuessAdvice;
  problem?: string;
}

/** Reads the text both ways at once, so that nobody has to say which it was. */
export function useAdvice(link: Link, format: string, question: Question | null, text: string): Advice {
  const [advice, setAdvice] = useState<Advice>({});
  useEffect(() => {
    if (!question || !text.trim()) return setAdvice({});
    let current = true;
    const ask = async (kind: 'clue' | 'guess') => {
      const query = new URLSearchParams({ format, word: question.word, [kind]: text });
      for (const other of question.also) query.append('also', other);
      return (await link.api(`/api/judge?${query}`)).json();
    };
    Promise.all([question.takesClues ? ask('clue') : undefined, ask('guess')]).then(
      ([clue, guess]) => current && setAdvice({ clue, guess }),
      (error) => current && setAdvice({ problem: messageOf(error) }),
    );
    return () => {
      current = false;
    };
  }, [link, format, JSON.stringify(question), text]);
  return advice;
}
