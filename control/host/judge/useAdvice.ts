import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import type { ClueAdvice, GuessAdvice } from '../../../show/wire/advice.ts';
import type { HostView } from '../../../show/wire/host-view.ts';
import { messageOf } from '../../../show/wire/refusal.ts';

export interface Question {
  word: string;
  also: string[];
  /** Whether a giver chooses the clues. Some are printed, and a try at an answer has none. */
  takesClues: boolean;
}

export interface Advice {
  clue?: ClueAdvice;
  guess?: GuessAdvice;
  problem?: string;
}

/** What a clue or guess spoken now would be about. */
export function questionIn({ state, desk }: HostView): Question | null {
  if (state.awaiting === 'start' || state.awaiting === 'next') return null;
  const word = desk.forAnswer ? (desk.answer ?? desk.word) : desk.word;
  if (!word) return null;
  return { word, also: desk.forAnswer || desk.answer === null ? desk.also : [], takesClues: !desk.forAnswer };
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
