import { type Action, actionForKey } from '../wire/keys.ts';
import { listenForBuzzers } from './desk-buzzers.ts';
import type { Link } from './link.ts';
import { typing } from './typing.ts';

const TYPED_IN = 'input:not([type=checkbox],[type=radio],[type=button]), textarea, select, [contenteditable]';

/** What a page adds to the keys that every window has. */
export interface DeskPage {
  /** The keys that can do something, if the page knows that no game is on. */
  betweenGames(): Action[] | null;
  /** Whether to pass a key on. If not, the page tells the host why. */
  wants(action: Action, event: KeyboardEvent): boolean;
  tookForTyping(): void;
}

/** Passes the host's keys and keyboard buzzers on to the show, from any window on the host's computer. */
export function listenAtDesk(link: Link, page?: DeskPage): void {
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
    const possible = page?.betweenGames();
    const stray = !action || possible?.includes(action) === false;
    if (!event.repeat && typing.takes(event, stray, !possible)) {
      event.preventDefault();
      page?.tookForTyping();
      return;
    }
    if (!action || page?.wants(action, event) === false) return;
    event.preventDefault();
    if (!event.repeat) link.tell({ type: 'key', action });
  });
}
