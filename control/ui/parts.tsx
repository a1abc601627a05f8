import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useStayOnPage, useTyping } from './typing.ts';

interface Wrapping {
  children: ComponentChildren;
}

export function Card({ title, aside, children }: Wrapping & { title: string; aside?: ComponentChildren }) {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function Labelled({ label, children }: Wrapping & { label: string }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Switch(props: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
  disabled?: boolean;
}) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={props.on}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>{props.label}</span>
    </label>
  );
}

export function Problem({ text }: { text: string | null }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

/**
 * A modal. The host's keys are off while one is open, and it asks before it closes on typing.
 * `unsaved` says whether closing would lose anything. Without it, the dialog watches its own boxes.
 */
export function Dialog({
  title,
  unsaved,
  onClose,
  children,
}: Wrapping & { title: string; unsaved?: boolean; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const typing = useTyping();
  const [asking, setAsking] = useState(false);
  const wouldLose = () => unsaved ?? typing.any();
  useFocusBack(() => dialog.current?.showModal());
  useStayOnPage(wouldLose, () => setAsking(true));

  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onBeforeInput={typing.note}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || event.isComposing || !wouldLose()) return;
        event.preventDefault();
        if (!event.repeat) setAsking(!asking);
      }}
      onClose={() => {
        if (!wouldLose()) return onClose();
        // The browser closed it by itself, as for a tablet's Back button.
        dialog.current?.showModal();
        setAsking(true);
      }}
    >
      <header>
        <h2>{title}</h2>
        <button type="button" class="quiet" onClick={() => (wouldLose() ? setAsking(true) : onClose())}>
          Close
        </button>
      </header>
      {asking && <Unsaved onKeep={() => setAsking(false)} onDiscard={onClose} />}
      {children}
    </dialog>
  );
}

function Unsaved({ onKeep, onDiscard }: { onKeep(): void; onDiscard(): void }) {
  const keep = useRef<HTMLButtonElement>(null);
  useFocusBack(() => keep.current?.focus());
  return (
    <div class="line" role="alert">
      <b class="warn">What you typed is not saved.</b>
      <button ref={keep} type="button" onClick={onKeep}>
        Keep typing
      </button>
      <button type="button" class="danger" onClick={onDiscard}>
        Discard it
      </button>
    </div>
  );
}

/** Takes the keyboard, and hands it back afterwards, which an element that is removed does not do by itself. */
function useFocusBack(take: () => void): void {
  useLayoutEffect(() => {
    const opener = document.activeElement;
    take();
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  }, []);
}
