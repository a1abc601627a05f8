import { useLayoutEffect, useRef } from 'preact/hooks';

type Box = HTMLInputElement | HTMLTextAreaElement;

/** Knows whether any box holds typing. `note` is the handler for `beforeinput`, on an element round the boxes. */
export function useTyping() {
  const before = useRef(new Map<Box, string>()).current;
  return {
    note({ target }: Event): void {
      const isBox = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      if (isBox && !before.has(target)) before.set(target, target.value);
    },
    any: () => [...before].some(([box, was]) => box.isConnected && box.value.trim() && box.value !== was),
  };
}

/** While `wanted`, turns back a move to another of the host's pages, such as the browser's Back, and calls `told`. */
export function useStayOnPage(wanted: () => boolean, told: () => void): void {
  useLayoutEffect(() => {
    const address = location.href;
    function stay() {
      if (location.href === address || !wanted()) return;
      history.pushState(null, '', address);
      told();
    }
    // This comes before `hashchange`, which then finds the address as it was.
    window.addEventListener('popstate', stay);
    return () => window.removeEventListener('popstate', stay);
  });
}
