import { useEffect, useState } from 'preact/hooks';

/** A double tap, or a teammate's tap at the same moment, must not land on what comes next. */
const SETTLE_MS = 500;

/** False for a moment after what the buttons are about has changed. */
export function useSettled(about: string): boolean {
  const [settledOn, setSettledOn] = useState(about);
  useEffect(() => {
    const timer = setTimeout(() => setSettledOn(about), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [about]);
  return settledOn === about;
}
