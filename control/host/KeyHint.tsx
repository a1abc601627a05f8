import { useEffect, useRef, useState } from 'preact/hooks';

const SHOWN_MS = 4000;

let show: (text: string) => void = () => {};

/** Says why this page did not pass a key on. */
export const hint = (text: string) => show(text);

/** It is a popover, so that it is seen above a dialog too. */
export function KeyHint() {
  const box = useRef<HTMLParagraphElement>(null);
  const [said, setSaid] = useState<{ text: string } | null>(null);
  show = (text) => setSaid({ text });
  useEffect(() => {
    if (!said) return;
    const hide = () => setSaid(null);
    const timer = setTimeout(hide, SHOWN_MS);
    box.current?.showPopover();
    window.addEventListener('hashchange', hide);
    return () => {
      clearTimeout(timer);
      window.removeEventListener('hashchange', hide);
    };
  }, [said]);
  return (
    said && (
      <p ref={box} popover="manual" class="key-hint" role="alert">
        {said.text}
      </p>
    )
  );
}
