import { useLayoutEffect } from 'preact/hooks';

/** The number is the version of what is kept. */
const keyOf = (name: string) => `watchword-words-1-${name}`;

/** Typing that this window held when it was reloaded or left. */
export function kept<T>(name: string): T | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? '');
  } catch {
    return undefined;
  }
}

export function keep(name: string, value: unknown): void {
  try {
    sessionStorage.removeItem(keyOf(name));
    if (value !== undefined) sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // Storage is off or full. The typing is still on the page.
  }
}

/** Keeps a dialog's typing through a reload, for as long as the dialog is open. */
export function useKeep(name: string, value: unknown): void {
  useLayoutEffect(() => {
    keep(name, value);
    return () => keep(name, undefined);
  });
}
