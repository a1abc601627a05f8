import { actionForKey } from '../wire/keys.ts';
import { listenForBuzzers } from './desk-buzzers.ts';
import type { Link } from './link.ts';

const TYPED_IN = 'input:not([type=checkbox],[type=radio],[type=button]), textarea, select, [contenteditable]';

/**
 * Passes the host's keys and keyboard buzzers on to the show, from any window on the host's computer.
 * `wanted` lets a page keep its keys to itself for a while.
 */
export function listenAtDesk(link: Link, wanted: (event: KeyboardEvent) => boolean = () => true): void {
  // First, so that a buzzer's key never reaches the host's keys or a field.
  listenForBuzzers(link);

  window.addEventListener('keydown', (event) => {
    // Presenters' clickers send F5 to start their slides.
    if (event.code === 'F5') event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const field = event.target instanceof Element && event.target.closest<HTMLElement>(TYPED_IN);
    if (field) {
      // Escape gives the host's keys back. In a dialog it closes that instead.
      if (event.key === 'Escape' && !event.isComposing && !field.closest('dialog')) field.blur();
      return;
    }
    const action = actionForKey(link.keys, event.code, event.shiftKey);
    if (!action || !wanted(event)) return;
    event.preventDefault();
    if (!event.repeat) link.tell({ type: 'key', action });
  });
}
