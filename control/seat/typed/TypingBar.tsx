import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import { MAX_JUDGED } from '../../../show/wire/advice.ts';
import type { Say } from '../../../show/wire/catalogue.ts';
import type { ClueWarnings, Typing } from '../../../show/wire/typed.ts';
import { messages } from './messages.ts';
import type { Draft } from './use-draft.ts';

interface Props {
  link: Link;
  say: Say;
  typing: Typing;
  revision: number;
  draft: Draft;
}

/** The field keeps the keyboard, so that nothing moves under the finger. */
const keepFocus = (event: Event) => event.preventDefault();

export function TypingBar({
  link,
  say,
  typing: { kind, turn, open },
  revision,
  draft: [text, setText],
}: Props) {
  const field = useRef<HTMLInputElement>(null);
  const sending = useRef(false);
  const [warnings, setWarnings] = useState<string[]>([]);
  const [missed, setMissed] = useState(false);
  const clearNotes = () => {
    setWarnings([]);
    setMissed(false);
  };
  const write = (draft: string) => {
    setText(draft);
    clearNotes();
  };
  // The field itself stays, so that against the clock the keyboard does not close between words.
  useLayoutEffect(clearNotes, [turn, kind]);

  async function send(anyway: boolean): Promise<void> {
    if (sending.current || !open || !text.trim()) return;
    sending.current = true;
    try {
      if (kind === 'clue' && !anyway) {
        const checked = (await link.send({ type: 'check-clue', text, revision })) as ClueWarnings;
        if (checked.warnings.length) return setWarnings(checked.warnings);
      }
      await link.send({ type: kind, text, revision });
      write('');
    } catch {
      setMissed(true);
    } finally {
      sending.current = false;
    }
  }

  function change(): void {
    setWarnings([]);
    field.current?.focus();
    field.current?.select();
  }

  return (
    <form
      class="typing"
      onSubmit={(event) => {
        event.preventDefault();
        void send(false);
      }}
    >
      {(missed || warnings.length > 0) && (
        <p role="alert">{missed ? say(messages.notSent()) : warnings.join(' ')}</p>
      )}
      <input
        ref={field}
        aria-label={say(messages[kind]())}
        placeholder={say(messages[kind]())}
        autocomplete="off"
        autocorrect="off"
        autocapitalize="characters"
        enterkeyhint="send"
        spellcheck={false}
        maxLength={MAX_JUDGED}
        value={text}
        onInput={(event) => write(event.currentTarget.value)}
      />
      {warnings.length ? (
        // In Send's place, so that a double tap does not send what was warned of.
        <button type="button" class="primary" onMouseDown={keepFocus} onClick={change}>
          {say(messages.change())}
        </button>
      ) : (
        <button type="submit" class="primary" disabled={!open || !text.trim()} onMouseDown={keepFocus}>
          {say(messages.send())}
        </button>
      )}
      {warnings.length > 0 && (
        <button type="button" class="danger anyway" onMouseDown={keepFocus} onClick={() => send(true)}>
          {say(messages.sendAnyway())}
        </button>
      )}
    </form>
  );
}
