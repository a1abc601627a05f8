import { isJudgeKey } from '../wire/keyboard-layout.ts';
import { type Action, actionForKey, type CopyAction, isCopyKey } from '../wire/keys.ts';
import { listenForBuzzers } from './desk-buzzers.ts';
import { watchLayout } from './keyboard-layout.ts';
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
  copy(action: CopyAction): void;
}

/** Passes the host's keys and keyboard buzzers on to the show, from any window on the host's computer. */
export function listenAtDesk(link: Link, page?: DeskPage): void {
  const codeOf = watchLayout(link);
  // Before the rest, so that a buzzer's key never reaches the host's keys or a field.
  const buzzersDown = listenForBuzzers(link);

  window.addEventListener('keydown', (event) => {
    // Presenters' clickers send F5 to start their slides.
    if (event.code === 'F5') event.preventDefault();
    // A Shift or Ctrl that a player is holding as a buzzer is none of the host's.
    const held = (name: string) =>
      event.getModifierState(name) && ![...buzzersDown].some((code) => code.startsWith(name));
    // Many layouts need AltGr or Option, and some Shift too, to type a bracket.
    const bracket = /^[[\]]$/.test(event.key);
    const shortcut =
      held('Meta') ||
      (bracket ? held('Control') && !event.altKey : ['Control', 'Alt', 'AltGraph'].some(held));
    if (shortcut || event.defaultPrevented) return;
    const field = event.target instanceof Element && event.target.closest<HTMLElement>(TYPED_IN);
    if (field) {
      // Escape gives the host's keys back. In a dialog it closes that instead.
      if (event.key === 'Escape' && !event.isComposing && !field.closest('dialog')) field.blur();
      return;
    }
    const action = actionForKey(link.keys, codeOf(event), held('Shift') && !bracket);
    if (isCopyKey(action)) {
      event.preventDefault();
      if (event.repeat) return;
      // It may be the capital of Mary or Ben, whose next letters must not rule.
      typing.begin(event.timeStamp);
      return page ? page.copy(action) : link.tell({ type: 'key', action });
    }
    const possible = page?.betweenGames();
    const stray = !action || possible?.includes(action) === false;
    if (!event.repeat && typing.takes(event, stray, !possible)) {
      event.preventDefault();
      page?.tookForTyping();
      return;
    }
    // Where there is no assistant to take it, the word that follows must not rule.
    if (isJudgeKey(event)) typing.begin(event.timeStamp);
    if (!action || page?.wants(action, event) === false) return;
    event.preventDefault();
    if (!event.repeat) link.tell({ type: 'key', action });
  });
}
