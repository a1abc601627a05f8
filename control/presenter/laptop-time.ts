import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';

const TICK_MS = 250;

let aheadMs = 0;

export function followLaptopTime(link: Link): void {
  link.onFeed('laptopTime', (wall) => {
    aheadMs = wall - Date.now();
  });
}

/** The laptop's wall clock. Redraws each second. */
export function useLaptopTime(): number {
  const now = () => Date.now() + aheadMs;
  const [, setSecond] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSecond(Math.floor(now() / 1000)), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now();
}
