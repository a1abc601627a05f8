import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { typing } from '../../../show/client/typing.ts';
import { MAX_JUDGED, questionIn } from '../../../show/wire/advice.ts';
import { isJudgeKey } from '../../../show/wire/keyboard-layout.ts';
import { clueFinding, type Finding, VERDICTS } from '../../ui/findings.ts';
import { KeyCap } from '../KeyCap.tsx';
import type { PageProps } from '../page.ts';
import './assistant.css';
import { useAdvice } from './useAdvice.ts';

export function Assistant({ link, view }: PageProps) {
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const question = questionIn(view.state.awaiting, view.desk);
  const { clue, guess, problem } = useAdvice(link, view.state.format, question, text);

  const unchecked = (clue ?? guess)?.unchecked;

  // A ruling may come from a pad while the field has the keyboard: hand it back with the next word.
  useLayoutEffect(() => {
    setText('');
    field.current?.blur();
  }, [question?.word]);

  // Not a frame later: if the slash is missed, the letters after it are rulings.
  useLayoutEffect(() => {
    function focusOnSlash(event: KeyboardEvent) {
      const busy = event.target instanceof Element && event.target.closest('input, textarea, select, dialog');
      if (!isJudgeKey(event) || event.defaultPrevented || busy) return;
      event.preventDefault();
      field.current?.focus();
      if (document.activeElement === field.current) typing.end();
    }
    window.addEventListener('keydown', focusOnSlash);
    return () => window.removeEventListener('keydown', focusOnSlash);
  }, []);

  // Reasons name the secret, and so does a guess beside "Match".
  const reading = (as: string, { label, tone, action }: Finding, reasons: string[]) => (
    <p>
      <span class="soft">{as}</span>
      <strong class={tone}>{label}</strong>
      {action && view.offers[action] && <KeyCap link={link} action={action} />}
      {!view.hidden && <span class="reason">{reasons.join('. ')}</span>}
    </p>
  );

  return (
    <section class="assistant" aria-label="Judge's assistant">
      <input
        ref={field}
        class={view.hidden ? 'masked' : undefined}
        aria-label="Check a clue or guess"
        placeholder={question?.takesClues === false ? 'Check a guess' : 'Check a clue or guess'}
        autocomplete="off"
        spellcheck={false}
        maxLength={MAX_JUDGED}
        disabled={!question}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onFocus={(event) => event.currentTarget.select()}
        onKeyDown={(event) => {
          if (event.key === 'Enter') event.currentTarget.blur();
        }}
      />
      <div role="status">
        {clue && reading('As a clue', clueFinding(clue), clue.reasons)}
        {guess && reading('As a guess', VERDICTS[guess.verdict], guess.reasons)}
        {unchecked && <p class="unchecked">{unchecked}.</p>}
        {problem && <p class="bad">No advice: {problem}</p>}
      </div>
      <p class="hint soft">
        <span class="away">
          <kbd>/</kbd> to type
        </span>
        <span class="typing">
          <kbd>Esc</kbd> for your keys
        </span>
      </p>
    </section>
  );
}
