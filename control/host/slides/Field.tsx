import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useAttempt } from '../../ui/hooks.ts';
import { Labelled, Problem } from '../../ui/parts.tsx';

/** Each change repaints the stage, so it waits for a gap in the typing. */
const TYPING_MS = 350;

interface FieldProps {
  label: string;
  value: string | number;
  /** The most characters, or the range of a number. */
  limit: number | { least: number; most: number };
  rows?: number;
  placeholder?: string;
  /** The label is only read out. */
  bare?: boolean;
  /** It is never saved empty: left so, it goes back to what it was. */
  required?: boolean;
  /** It takes the keyboard when it appears, so that typing is not taken for the host's keys. */
  focused?: boolean;
  save(typed: string): Promise<unknown>;
}

/** A box that saves itself. What is refused stays in it, with the reason. */
export function Field({ label, value, limit, rows, placeholder, bare, required, focused, save }: FieldProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const { problem, attempt } = useAttempt();
  const latest = useRef<{ typed: string | null; saved: string | null }>({ typed: null, saved: null }).current;

  const flush = () =>
    attempt(async () => {
      const { typed, saved } = latest;
      if (typed === null || typed === saved || (required && !typed.trim())) return;
      if (typeof limit === 'number') {
        // `maxLength` would cut pasted text short without a word.
        const { length } = typed.trim();
        if (length > limit)
          throw new Error(`Not saved: that is ${length} characters, and there is room for ${limit}.`);
      } else if (!/^\d+$/.test(typed) || Number(typed) < limit.least || Number(typed) > limit.most) {
        throw new Error(`Not saved: it must be a whole number from ${limit.least} to ${limit.most}.`);
      }
      await save(typed);
      latest.saved = typed;
    });

  useEffect(() => {
    // A number that is half typed is another number.
    if (draft === null || typeof limit !== 'number') return;
    const timer = setTimeout(flush, TYPING_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (focused) holder.current?.querySelector('input')?.focus();
    return () => void flush();
  }, []);

  const box = {
    value: draft ?? value,
    placeholder,
    'aria-label': bare ? label : undefined,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      latest.typed = currentTarget.value;
      setDraft(latest.typed);
    },
    async onBlur() {
      const { typed } = latest;
      if (!(await flush()) || latest.typed !== typed) return;
      latest.typed = latest.saved = null;
      setDraft(null);
    },
  };
  const control = rows ? (
    <textarea rows={rows} {...box} />
  ) : typeof limit === 'number' ? (
    <input {...box} />
  ) : (
    <input type="number" min={limit.least} max={limit.most} onChange={flush} {...box} />
  );
  return (
    <div ref={holder} class="material-field">
      {bare ? control : <Labelled label={label}>{control}</Labelled>}
      <Problem text={problem} />
    </div>
  );
}
